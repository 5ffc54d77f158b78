// The focus is moved only when it would otherwise be lost or out of sight.
import { all, byId } from "../dom.js";

// The first of these that is on show is what comes next.
const NEXT = ["#ending-title", "#setup-title", "#question-text", "#board [tabindex='0']", "#board button"];

/** @param {Element} element */
const isShown = (element) => element.getClientRects().length > 0;

/** @param {() => void} paint */
export function keepingFocus(paint) {
  const focused = document.activeElement;
  const hadEnding = isShown(byId("ending"));
  paint();
  const now = document.activeElement;
  if (!focused || focused === document.body) return;
  // The page scrolls up to the ending, and away from the board.
  const leftBehind = !hadEnding && isShown(byId("ending")) && byId("play").contains(now);
  if (now && now !== document.body && isShown(now) && !leftBehind) return;
  const next = NEXT.flatMap((selector) => all(selector)).find(isShown) ?? byId("main");
  if (next.tabIndex < 0) next.tabIndex = -1;
  next.focus({ preventScroll: true });
}
