// Seating the players: tapping an animal seats one, who may then type a name.
import { byId, fill, h, redraw, set } from "../dom.js";
import { announce } from "../live.js";
import { ANIMALS, icon, picture } from "../pictures.js";
import { t } from "../words.js";

/** @param {string} animal */
const animalName = (animal) => t(`page-animal-${animal}`);
/** A seat holds the name as it is typed, which may be blank. @param {NewPlayer} seat */
const nameOf = (seat) => seat.name.trim().replace(/\s+/g, " ").normalize() || animalName(seat.animal);

/** @param {PlayerView[]} players */
function seatsOf(players) {
  const spare = ANIMALS.filter((animal) => !players.some((player) => player.animal === animal));
  /** @type {NewPlayer[]} */
  const seats = [];
  for (const { name, animal, hints } of players) {
    const kept = ANIMALS.find((each) => each === animal && !seats.some((seat) => seat.animal === each));
    const own = kept ?? spare.shift();
    if (own) seats.push({ animal: own, name: name === animalName(own) ? "" : name, hints });
  }
  return seats;
}

/** @param {NewPlayer} seat @param {boolean} first @param {{typed(): void, putFirst(): void}} on */
function row(seat, first, on) {
  const animal = animalName(seat.animal);
  /** @type {(code: string, mark: Element, pressed: boolean, onclick: () => void) => HTMLElement} */
  const control = (code, mark, pressed, onclick) => {
    const labels = { "data-key": `${code} ${seat.animal}`, "aria-label": t(code, { animal }) };
    return h("button", { type: "button", ...labels, "aria-pressed": pressed, onclick }, mark);
  };
  const hints = control("page-new-hints", picture("bulb"), seat.hints, () => {
    seat.hints = !seat.hints;
    set(hints, "aria-pressed", seat.hints);
  });
  const name = h("input", {
    value: seat.name,
    placeholder: animal,
    maxlength: 30,
    autocapitalize: "words",
    enterkeyhint: "done",
    "aria-label": t("page-new-name", { animal }),
    oninput({ currentTarget }) {
      seat.name = currentTarget.value;
      on.typed();
    },
    // Enter ends the name; it must not start a game that is half set up.
    onkeydown(event) {
      if (event.key !== "Enter") return;
      event.preventDefault();
      hints.focus();
    },
  });
  return h(
    "li",
    {},
    picture(seat.animal),
    name,
    hints,
    control("page-new-first", icon("first"), first, on.putFirst),
  );
}

/**
 * Begins with the last game's players. Gives a function for the players as they stand, in the order of play.
 * @param {PlayerView[]} last @param {() => void} onChange
 */
export function mountSeats(last, onChange) {
  const seats = seatsOf(last);
  const choices = ANIMALS.map((animal) =>
    h(
      "button",
      { type: "button", class: "pick", value: animal, onclick: () => toggle(animal) },
      picture(animal),
      animalName(animal),
    ),
  );

  function reordered() {
    announce(t("page-new-seated", { count: seats.length, players: seats.map(nameOf) }));
    paint();
    onChange();
  }

  /** @param {string} animal */
  function toggle(animal) {
    const index = seats.findIndex((seat) => seat.animal === animal);
    if (index < 0) seats.push({ animal, name: "", hints: false });
    else seats.splice(index, 1);
    reordered();
  }

  /**
   * Play goes round the table, so the others keep their order behind whoever begins.
   * @param {number} index
   */
  function putFirst(index) {
    seats.push(...seats.splice(0, index));
    reordered();
  }

  function paint() {
    const order = seats.map((seat) => seat.animal);
    for (const choice of choices) set(choice, "aria-pressed", order.includes(choice.value));
    redraw(byId("seats"), order, () =>
      seats.map((seat, index) =>
        row(seat, index === 0, { typed: onChange, putFirst: () => putFirst(index) }),
      ),
    );
    byId("seat-keys").hidden = !seats.length;
  }

  fill(byId("animals"), choices);
  paint();
  return () => seats.map((seat) => ({ ...seat, name: nameOf(seat) }));
}
