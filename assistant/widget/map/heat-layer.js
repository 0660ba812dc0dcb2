// Every street coloured by its score for a word.
// Scores rank the whole city, so all of its centre may be near the top. The colours are scaled to what is in view.

import { config, ROOT } from "../config.js";
import { ramp } from "./colours.js";
import { colours, map } from "./map.js";
import { setOverlay } from "./scene.js";
import { byZoom } from "./style.js";

// In the tiles' `odds`, which are quarters of a score's log odds, from 0 to 72.
const CITY = { middle: 36, spread: 7 };
const LOWEST_MIDDLE = 30; // where a word is scarce, nothing should glow
const LEAST_SPREAD = 4; // nor should noise

// A share, as of shade, means the same in any view.
const SHARE = ["^", ["/", ["get", "level"], 49], 3];

let isRank = false;
let viewScale; // undefined for the whole city's

export function showHeatLayer(wish) {
  [isRank, viewScale] = [wish.is_rank, undefined];
  drawHeat(wish.word, wish.time);
}

export function drawHeat(word, time) {
  const tiles = [`${ROOT}tiles/heat/{z}/{x}/{y}?${new URLSearchParams({ word, ...(time && { time }) })}`];
  setOverlay("heat", {
    source: { type: "vector", tiles, maxzoom: config.max_zoom - 1, bounds: config.bounds },
    lasting: true,
    lowest: true,
    layers: () => [{ type: "line", "source-layer": "heat", layout: { "line-cap": "round" }, paint: paint() }],
  });
}

function paint() {
  const heat = isRank ? heatOf(viewScale) : SHARE;
  const width = (pixels) => ["+", pixels * 0.5, ["*", heat, pixels]];
  return {
    "line-color": ramp(heat, colours().heat),
    "line-width": byZoom(11, width(0.8), 14, width(1.8), 18, width(7)),
    "line-opacity": ["interpolate", ["linear"], heat, 0, 0.3, 0.6, 0.9],
  };
}

function rescale() {
  const seen = isRank && map.getLayer("heat/0") && scaleOfView();
  if (!seen || JSON.stringify(seen) === JSON.stringify(viewScale)) return;
  viewScale = seen;
  for (const [name, value] of Object.entries(paint())) map.setPaintProperty("heat/0", name, value);
}

map?.on("idle", rescale);

/** A MapLibre expression from 0 to 1. Without the cube, half of any view would glow. */
function heatOf({ middle, spread } = CITY) {
  const logOdds = ["*", ["-", ["get", "odds"], middle], CITY.spread / spread / 4];
  return ["^", ["/", 1, ["+", 1, ["^", Math.E, ["*", -1, logOdds]]]], 3];
}

/** The mean and deviation of the streets in view, in whole steps so that a small move changes nothing. */
function scaleOfView() {
  const view = map.getBounds();
  const [west, south, east, north] = view.toArray().flat();
  let [count, sum, squares] = [0, 0, 0];
  for (const { geometry, properties } of map.querySourceFeatures("heat", { sourceLayer: "heat" })) {
    const lines = geometry.type === "LineString" ? [geometry.coordinates] : geometry.coordinates;
    const seen = lines.filter(([[lon, lat]]) => lon > west && lon < east && lat > south && lat < north).length;
    count += seen;
    sum += seen * properties.odds;
    squares += seen * properties.odds ** 2;
  }
  if (!count) return null;
  const mean = sum / count;
  const spread = Math.sqrt(Math.max(0, squares / count - mean ** 2));
  return { middle: Math.max(Math.round(mean), LOWEST_MIDDLE), spread: Math.max(Math.round(spread), LEAST_SPREAD) };
}
