// A sign to print, whose QR code opens the widget with the start set.

import { logoOf } from "../../brand.js";
import { config, ROOT } from "../../config.js";
import { fill, h } from "../../dom.js";
import { languages, t } from "../../i18n.js";
import { frame } from "../../map/camera.js";
import { map } from "../../map/map.js";
import { addPin, clearScene, lonLat, placeAt } from "../../map/scene.js";
import { api } from "../api.js";
import { button } from "../cards.js";
import { form, labelled, placeField } from "../forms.js";

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function show(page) {
  const place = placeField("start_codes.place", "start_codes.place_help");
  const name = h("input", { maxlength: 60 });
  const address = h("input", { type: "url", required: true, value: config.public_url ?? ROOT });
  const result = h("div.list.result", { tabindex: -1 });

  async function make() {
    const code = await api("api/start-code", { body: { place: place.value(), name: name.value, address: address.value.trim() } });
    if (!page.isConnected) return;
    pin(code.place);
    frame([lonLat(code.place)]);
    fill(result, madeOf(code));
    result.focus({ preventScroll: true });
    result.scrollIntoView();
  }

  function tap({ lngLat }) {
    if (!page.isConnected) return map.off("click", tap);
    const point = placeAt(lngLat);
    place.choose(point);
    pin(point);
    fill(result);
  }

  map?.on("click", tap);
  const fields = form("start_codes.make", make, place.element, labelled("start_codes.name", name), labelled("start_codes.address", address));
  fields.addEventListener("input", () => fill(result)); // so that no sign is printed for what the form said before
  fill(page, h("small", {}, t("start_codes.about")), fields, result);
}

function pin(place) {
  clearScene();
  addPin(place, { title: place.name ?? t("trip.point") });
}

function madeOf({ place, url, svg, png }) {
  const file = (href, kind) => h("a.chip", { href, download: `${place.name ?? "start"}.${kind.toLowerCase()}` }, t("start_codes.download", { kind }));
  return [
    THIS_MACHINE.test(new URL(url).hostname) && h("p", { role: "alert" }, t("start_codes.local")),
    h(
      "div.card.sign",
      { "data-theme": "light" },
      h("div.beside", {}, logoOf(config.brand), h("strong", {}, config.brand.name)),
      h("h2", { dir: "auto" }, place.name),
      h("img.code", { src: svg, alt: t("start_codes.code") }),
      languages.map((code) => h("p", { lang: code }, config.strings[code]["start_codes.scan"])),
    ),
    h("div.chips", {}, button("start_codes.print", () => print()), file(svg, "SVG"), file(png, "PNG")),
    h("a.link", { href: url, target: "_blank", rel: "noopener" }, url),
  ];
}
