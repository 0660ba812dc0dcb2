export { card, draw, keepsMap } from "./transit_status.js";
