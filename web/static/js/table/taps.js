// A double tap is one tap. Its second half would otherwise press whatever the first has put under the finger.

// Safari counts no taps, so a touch that is this near (pixels) and this soon (milliseconds) is a second half.
const NEAR = 24;
const SOON = 350;
let touched = false;
let last = null;

addEventListener("pointerdown", (event) => (touched = event.pointerType === "touch"), true);

addEventListener(
  "click",
  (event) => {
    if (!event.detail || event.target.closest("label, input")) return;
    const near = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < NEAR;
    const second = event.detail > 1 || (touched && near && event.timeStamp - last.timeStamp < SOON);
    if (second && !(event.target.closest("[data-repeats]") && last?.repeats)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const { clientX, clientY, timeStamp } = event;
    last = { clientX, clientY, timeStamp, repeats: Boolean(event.target.closest("[data-repeats]")) };
  },
  true,
);
