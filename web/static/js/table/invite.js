// The address for other phones, as a QR code and in figures.
import { get } from "../api.js";
import { byId, h, redraw } from "../dom.js";
import { t } from "../words.js";

export function invitation() {
  const address = h("code");
  const say = (text) => (address.textContent = text);
  get("/api/join").then(
    (reply) => say(reply.address),
    () => say(location.origin),
  );
  const code = h("img", { src: "/api/join.svg", alt: t("page-invite-code"), width: 160, height: 160 });
  return h("div", { class: "invitation" }, code, h("p", {}, t("page-invite-how"), " ", address));
}

export function paintWelcome(view) {
  byId("welcome").hidden = Boolean(view.game);
  redraw(byId("invite"), !view.game, () => !view.game && invitation());
}
