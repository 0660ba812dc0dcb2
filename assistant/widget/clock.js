// Times on the city's clocks, wherever the browser is.

import { config } from "./config.js";
import { language } from "./i18n.js";

export const ZONE = /(Z|[+-]\d\d:\d\d)$/;

// Swedish writes a time as ISO does.
const asIso = new Intl.DateTimeFormat("sv", { timeZone: config.timezone, dateStyle: "short", timeStyle: "short" });

/** A moment, in milliseconds or as ISO with a zone, as "2027-01-04T17:05". */
export const inCity = (moment) => asIso.format(new Date(moment)).replace(" ", "T");

export const clock = (moment) => inCity(moment).slice(11);

export const dateAndTime = (moment) => new Date(moment).toLocaleString(language, { dateStyle: "medium", timeStyle: "short", timeZone: config.timezone });
