// Numbers, lengths and durations in the interface's language.

import { language, t } from "./i18n.js";

export const number = (value, digits = 0) =>
  value.toLocaleString(language, { maximumFractionDigits: digits });

const amount = (value, unit, unitDisplay = "short") =>
  value.toLocaleString(language, { style: "unit", unit, unitDisplay, maximumFractionDigits: 1 }).replace(" ", t("page.space"));

// Figures are rounded as engine/language/wording.py rounds them, so that a card agrees with its text.
const halfToEven = (value) => (value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value));

/** A score out of 100. */
export const points = (score) => Math.round(100 * score);

export function duration(exact) {
  const minutes = Math.max(1, Math.round(exact));
  const parts = [[Math.floor(minutes / 60), "hour"], [minutes % 60, "minute"]].filter(([count]) => count);
  return parts.map((part) => amount(...part)).join(t("page.space"));
}

function length(metres, unitDisplay) {
  if (metres >= 995) return amount(halfToEven(metres / 100) / 10, "kilometer", unitDisplay);
  return amount(metres < 20 ? halfToEven(metres) : halfToEven(metres / 10) * 10, "meter", unitDisplay);
}

export const distance = (metres) => length(metres, "short");
export const spokenDistance = (metres) => length(metres, "long");

export const height = (metres) => amount(metres, "meter");
