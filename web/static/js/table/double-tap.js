// A double tap is one tap. Its second half would otherwise press whatever the first has put under the finger.

// Safari counts no taps, so a touch that is this near (pixels) and this soon (milliseconds) is a second half.
const NEAR = 24;
const SOON = 350;

/** A control with data-repeats may be tapped as fast as anyone likes. */
export function ignoreDoubleTaps() {
  let touched = false;
  let last = { x: 0, y: 0, at: -Infinity, repeats: false };

  /** @param {PointerEvent} event */
  function onPointer(event) {
    touched = event.pointerType === "touch";
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const { target, detail, clientX: x, clientY: y, timeStamp: at } = event;
    if (!detail || !(target instanceof Element) || target.closest("label, input")) return;
    const repeats = Boolean(target.closest("[data-repeats]"));
    const second =
      detail > 1 || (touched && Math.hypot(x - last.x, y - last.y) < NEAR && at - last.at < SOON);
    if (second && !(repeats && last.repeats)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { x, y, at, repeats };
  }

  addEventListener("pointerdown", onPointer, true);
  addEventListener("click", onClick, true);
}
