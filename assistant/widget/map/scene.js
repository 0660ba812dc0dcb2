// What a reply puts on the map: overlays and pins. They stay until the next reply that draws.

import { h } from "../dom.js";
import { on } from "../events.js";
import { icon } from "../icons.js";
import { Marker, Popup } from "../vendor/maplibre-gl/maplibre-gl.mjs";
import { frame, letGo } from "./camera.js";
import { colours, map, styled } from "./map.js";

const overlays = new Map();
let markers = [];
let popup = null;

export const lonLat = ({ lat, lon }) => [lon, lat];
export const placeAt = ({ lat, lng }) => ({ lat: Number(lat.toFixed(6)), lon: Number(lng.toFixed(6)) });
export const line = (coordinates, properties = {}) => ({
  type: "Feature",
  properties,
  geometry: { type: "LineString", coordinates },
});

/**
 * Draws GeoJSON `features`, or another MapLibre `source`, below the labels, in place of the overlay of that id.
 * `layers(colours)` gives MapLibre layers without id or source. `ontap(properties)` takes taps on them.
 */
export function setOverlay(id, overlay) {
  removeOverlay(id);
  overlays.set(id, overlay);
  if (styled) attach(id);
}

export function removeOverlay(id) {
  if (styled && map.getSource(id)) {
    for (const layer of layersOf(id)) map.removeLayer(layer);
    map.removeSource(id);
  }
  overlays.delete(id);
}

const layersOf = (id) => map.getLayersOrder().filter((layer) => layer.startsWith(`${id}/`));

function attach(id) {
  const { features, source, layers, lowest } = overlays.get(id);
  map.addSource(id, source ?? { type: "geojson", data: { type: "FeatureCollection", features } });
  const order = map.getLayersOrder();
  const labels = order[order.findLastIndex((layer) => map.getLayer(layer).type !== "symbol") + 1];
  const before = (lowest && order.find((layer) => overlays.has(map.getLayer(layer).source))) || labels;
  layers(colours()).forEach((layer, index) => map.addLayer({ ...layer, id: `${id}/${index}`, source: id }, before));
}

on("style", () => [...overlays.keys()].forEach(attach));

/** Hands a tap to an overlay under it, unless the route lies on top, and says whether one took it. */
export function tapOverlay({ x, y }) {
  const near = map.queryRenderedFeatures([[x - 6, y - 6], [x + 6, y + 6]]);
  const top = near.find(({ source }) => overlays.get(source)?.ontap);
  if (!top || near.some(({ source }) => source === "route")) return false;
  overlays.get(top.source).ontap(top.properties);
  return true;
}

/** Puts any element on the map, and gives its Marker. `options` are those of MapLibre's. */
export function addMarker(place, element, options = {}) {
  if (!map) return;
  element.addEventListener("click", (event) => event.stopPropagation());
  markers.push(new Marker({ element, ...options }).setLngLat(lonLat(place)).addTo(map));
  return markers.at(-1);
}

/**
 * A pin that shows a `number` or an `icon`, and is named `title`. Pressing it calls `onclick`, or else opens
 * the title and `details` (text or elements). Returns a function that brings it into view and opens it.
 */
export function addPin(place, { title, details, number, icon: name = "pin", onclick }) {
  const open = () => openPopup(place, h("div", {}, h("strong", {}, title), details && h("div", {}, details)), 26);
  const label = number ? `${number}. ${title}` : title;
  const pin = h("button.pin", { "aria-label": label, title, onclick: onclick ?? open }, number ?? icon(name));
  addMarker(place, pin, { anchor: number ? "center" : "bottom-left" });
  return () => {
    frame([lonLat(place)]);
    open();
  };
}

export function openPopup(place, content, offset = 6) {
  if (!map) return;
  closePopup();
  const opener = document.activeElement;
  popup = new Popup({ closeButton: false, closeOnClick: false, offset, maxWidth: "260px" });
  popup.setLngLat(lonLat(place)).setDOMContent(content).addTo(map);
  content.tabIndex = -1;
  if (!content.contains(document.activeElement)) content.focus({ preventScroll: true });
  content.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    closePopup();
    opener.focus();
  });
}

/** Says whether one was open. */
export function closePopup() {
  const wasOpen = Boolean(popup);
  popup?.remove();
  popup = null;
  return wasOpen;
}

export function clearScene() {
  for (const [id, overlay] of overlays) if (!overlay.lasting) removeOverlay(id);
  for (const marker of markers) marker.remove();
  markers = [];
  letGo();
  closePopup();
}
