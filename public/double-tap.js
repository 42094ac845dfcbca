// A double tap is one tap. The first often changes what is under the finger, and the second would then confirm a
// deletion or bet a stack. A control that is meant to be tapped in a run, such as a step button, has `data-repeats`.
{
  const WITHIN_MS = 400;
  const WITHIN_PIXELS = 24;
  const CONTROLS = "a, button, label, summary, input:is([type=checkbox], [type=radio])";

  /** The last tap that a control took. @type {{ at: number, x: number, y: number, run: Element | null } | undefined} */
  let last;
  /** Of the press in progress. */
  let follows = false;
  let isMouse = false;

  /** @param {Event} event @param {string} selector */
  const within = (event, selector) =>
    event.target instanceof Element ? event.target.closest(selector) : null;

  /** A mouse counts its own clicks, and a click from the keyboard has none. @param {MouseEvent} event */
  const isSecond = (event) => follows && event.detail > (isMouse ? 1 : 0);

  addEventListener(
    "pointerdown",
    (event) => {
      isMouse = event.pointerType === "mouse";
      follows =
        last !== undefined &&
        event.timeStamp - last.at < WITHIN_MS &&
        Math.hypot(event.clientX - last.x, event.clientY - last.y) < WITHIN_PIXELS &&
        !(last.run && last.run === within(event, "[data-repeats]"));
    },
    { capture: true },
  );

  // This is what would focus a field, or open a list.
  addEventListener("mousedown", (event) => isSecond(event) && event.preventDefault(), { capture: true });

  addEventListener(
    "click",
    (event) => {
      if (isSecond(event)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (event.detail > 0 && (within(event, CONTROLS) || event.target instanceof HTMLDialogElement)) {
        last = {
          at: event.timeStamp,
          x: event.clientX,
          y: event.clientY,
          run: within(event, "[data-repeats]"),
        };
      }
    },
    { capture: true },
  );
}
