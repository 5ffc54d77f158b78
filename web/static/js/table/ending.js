// The celebration, and playing again.
import { begin, likeThis } from "../begin.js";
import { button } from "../button.js";
import { times } from "../card.js";
import { byId, h, redraw } from "../dom.js";
import { COLOURS, icon, picture } from "../pictures.js";
import { t } from "../words.js";
import { outcomeWords } from "./describe.js";
import { DEMO, avatar, now, repaint } from "./state.js";

const CONFETTI = 20;

function confetti() {
  const scrap = (index) => {
    const shape = picture(`shape-${COLOURS[index % COLOURS.length]}`);
    shape.style.setProperty("--across", `${(index * 100) / CONFETTI}%`);
    shape.style.setProperty("--chance", ((index * 7) % CONFETTI) / CONFETTI);
    return shape;
  };
  return h("div", { class: "confetti" }, times(CONFETTI, scrap));
}

async function again() {
  const { view } = now;
  // A stand-in would deal pictures that the family's box may lack, so their own easels serve again.
  const keeps = view.tiles && !DEMO && now.box.stand_in.includes("easels");
  await begin({ ...likeThis(view), ...(keeps && { easels: view.tiles.easels }) });
  repaint();
}

function draw(view) {
  return h(
    "section",
    { class: "ending stack", "aria-labelledby": "ending-title" },
    confetti(),
    h("div", { class: "winners" }, picture("cup"), view.winners.map(avatar)),
    h("h2", { id: "ending-title" }, outcomeWords(view)),
    h(
      "div",
      { class: "actions" },
      button(icon("again"), t("page-again"), again, { class: "primary big" }),
      h("a", { class: "button big", href: "/new" }, icon("plus"), t("page-new-game")),
    ),
  );
}

let wasOver = null;

export function paintEnding(view) {
  redraw(byId("ending"), view.over && [view.id, view.winners], () => view.over && draw(view));
  if (view.over && wasOver === false) scrollTo(0, 0);
  wasOver = view.over;
}
