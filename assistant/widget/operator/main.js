// The shell of the operator's pages. Each is pages/NAME.js, exports show(element), and has the string NAME.title.
// One that exports `hidesMap` has the whole window.

import { startBrand } from "../brand.js";
import { byId, chip, fill, h, toast } from "../dom.js";
import { on } from "../events.js";
import { t } from "../i18n.js";
import { languageMenu } from "../language-menu.js";
import { clearScene } from "../map/scene.js";
import { api, setToken, token } from "./api.js";

let opened = 0;

async function open() {
  if (!token) return signOut();
  const mine = ++opened;
  try {
    const { pages } = await api("api/operator");
    const name = pages.find((page) => location.hash === `#${page}`) ?? pages[0];
    const { show, hidesMap = false } = await import(`./pages/${name}.js`);
    if (mine !== opened) return;
    const link = (page) => h("a.chip", { href: `#${page}`, "aria-current": page === name ? "page" : null }, t(`${page}.title`));
    fill(byId("tools"), languageMenu(), chip("close", "operator.sign_out", () => signOut()));
    fill(byId("pages"), pages.map(link));
    document.body.classList.toggle("mapless", hidesMap);
    await show(freshPage());
  } catch (error) {
    if (mine === opened) showFailure(error);
  }
}

/** In the page's place, so that the last page's content is not taken for this one's. */
function showFailure(error) {
  if (!error.code) console.error(error);
  // A browser does not ask again for a module that failed to load, until the page is loaded again.
  const retry = () => api("api/operator").then(() => location.reload());
  freshPage(h("p", { role: "alert" }, explained(error)), h("p", {}, chip("restart", "operator.retry", retry)));
}

/** What has no `code` is in the browser's own words, which are not for the operator. */
const explained = (error) => (error.code && error.code !== "unreachable" ? error.message : t("page.unreachable"));

/** A page that has been left finds that its element is no longer `isConnected`. */
function freshPage(...children) {
  const element = h("div", {}, children);
  clearScene();
  fill(byId("page"), element);
  return element;
}

function signOut(complaint) {
  opened += 1;
  setToken(null);
  const input = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const onsubmit = (event) => {
    event.preventDefault();
    setToken(input.value.trim());
    open();
  };
  fill(byId("tools"), languageMenu());
  fill(byId("pages"));
  freshPage(
    h(
      "form",
      { onsubmit },
      h("label", {}, t("operator.token"), input),
      h("small", {}, t("operator.token_help")),
      complaint && h("p", { role: "alert" }, complaint),
      h("button.chip", { type: "submit" }, t("operator.sign_in")),
    ),
  );
  input.focus();
}

startBrand();
on("unauthorized", () => signOut(t("operator.wrong_token")));
on("language", open);
// A first click may redraw the page, and the second of a double click would press whatever is there by then.
addEventListener("click", (event) => event.detail > 1 && event.target.closest("#page button") && (event.stopPropagation(), event.preventDefault()), true);
addEventListener("hashchange", open);
addEventListener("unhandledrejection", (event) => {
  if (!event.reason.code) return; // a fault of our own, for the console
  event.preventDefault();
  if (event.reason.code !== "unauthorized") toast(explained(event.reason));
});
open();
