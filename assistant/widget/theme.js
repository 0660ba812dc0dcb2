// Light or dark: as ?theme= says, else as the system does.

import { options } from "./config.js";
import { emit } from "./events.js";

const system = matchMedia("(prefers-color-scheme: dark)");
const forced = ["light", "dark"].find((name) => name === options.get("theme"));

export const theme = () => forced ?? (system.matches ? "dark" : "light");

document.documentElement.dataset.theme = theme();
system.addEventListener("change", () => {
  document.documentElement.dataset.theme = theme();
  emit("theme");
});
