// Seating the players: tapping an animal seats one, who may then type a name.
import { byId, h, redraw, set } from "../dom.js";
import { announce } from "../live.js";
import { ANIMALS, icon, picture } from "../pictures.js";
import { t } from "../words.js";

/** Each is {animal, name, hints}, in the order of play. */
export const seats = [];
const animalName = (animal) => t(`page-animal-${animal}`);
export const nameOf = (seat) => seat.name.trim().replace(/\s+/g, " ").normalize() || animalName(seat.animal);
let changed = () => {};

function toggle(animal) {
  const index = seats.findIndex((seat) => seat.animal === animal);
  if (index < 0) seats.push({ animal, name: "", hints: false });
  else seats.splice(index, 1);
  announce(t("page-new-seated", { count: seats.length, players: seats.map(nameOf) }));
  paint();
}

function putFirst(seat) {
  // Play goes round the table, so the others keep their order behind whoever begins.
  seats.push(...seats.splice(0, seats.indexOf(seat)));
  announce(t("page-new-seated", { count: seats.length, players: seats.map(nameOf) }));
  paint();
}

function row(seat, index) {
  const animal = animalName(seat.animal);
  const oninput = ({ target }) => {
    seat.name = target.value;
    changed();
  };
  const hints = ({ currentTarget }) => set(currentTarget, "aria-pressed", (seat.hints = !seat.hints));
  const typing = {
    value: seat.name,
    placeholder: animal,
    maxlength: 30,
    autocapitalize: "words",
    enterkeyhint: "done",
  };
  // Enter ends the name; it must not start a game that is half set up.
  const onkeydown = (event) =>
    event.key === "Enter" && (event.preventDefault(), event.target.nextSibling.focus());
  const control = (code, attributes, mark) =>
    h(
      "button",
      {
        type: "button",
        "data-key": `${code} ${seat.animal}`,
        "aria-label": t(code, { animal }),
        ...attributes,
      },
      mark,
    );
  return h(
    "li",
    {},
    picture(seat.animal),
    h("input", { ...typing, "aria-label": t("page-new-name", { animal }), oninput, onkeydown }),
    control("page-new-hints", { "aria-pressed": seat.hints, onclick: hints }, picture("bulb")),
    control("page-new-first", { "aria-pressed": index === 0, onclick: () => putFirst(seat) }, icon("first")),
  );
}

function paint() {
  const order = seats.map((seat) => seat.animal);
  for (const choice of byId("animals").children) set(choice, "aria-pressed", order.includes(choice.value));
  redraw(byId("seats"), order, () => seats.map(row));
  byId("seat-keys").hidden = !seats.length;
  changed();
}

/** Begins with the last game's players. */
export function seatPlayers(players, onChange) {
  const spare = ANIMALS.filter((animal) => !players.some((player) => player.animal === animal));
  for (const { name, animal, hints } of players) {
    const own =
      ANIMALS.includes(animal) && !seats.some((seat) => seat.animal === animal) ? animal : spare.shift();
    seats.push({ animal: own, name: name === animalName(own) ? "" : name, hints });
  }
  const choice = (animal) =>
    h(
      "button",
      { type: "button", class: "pick", value: animal, onclick: () => toggle(animal) },
      picture(animal),
      animalName(animal),
    );
  byId("animals").append(...ANIMALS.map(choice));
  changed = onChange;
  paint();
}
