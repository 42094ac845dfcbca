// Holds what is tapped, typed or dropped before the app has loaded, and does it again once it has. This runs before
// the page is drawn. Links and the menu need no help.
{
  const PATIENCE_MS = 3_000;
  /** One for each control, in the order last used. @type {Map<Element, () => void>} */
  const held = new Map();
  const listening = new AbortController();

  /** @param {Element} control @param {() => void} again */
  const hold = (control, again) => {
    held.delete(control);
    held.set(control, again);
  };

  /** @param {string} name @param {(target: Element, event: Event) => void} handle */
  const on = (name, handle) =>
    addEventListener(name, (event) => event.target instanceof Element && handle(event.target, event), {
      capture: true,
      signal: listening.signal,
    });

  on("click", (target, event) => {
    const button = target.closest("button:not([popovertarget], [aria-disabled=true])");
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    event.stopPropagation();
    button.ariaBusy = "true";
    hold(button, () => {
      button.ariaBusy = null;
      button.click();
    });
  });

  on("submit", (form, event) => {
    event.preventDefault();
    event.stopPropagation();
    if (form instanceof HTMLFormElement) hold(form, () => form.requestSubmit());
  });

  on("input", (target, event) => {
    event.stopPropagation();
    const field = /** @type {HTMLInputElement} */ (target);
    const { type, value, checked } = field;
    hold(field, () => {
      // Hydration puts back the value that the app started with.
      if (type === "checkbox" || type === "radio") field.checked = checked;
      else if (type !== "file") field.value = value;
      for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
    });
  });
  on("change", (_, event) => event.stopPropagation());

  // The browser would open a dropped file in place of the page.
  for (const name of ["dragover", "drop"])
    on(name, (_, event) => {
      const picker = document.querySelector("input[type=file][multiple]");
      if (!(picker instanceof HTMLInputElement && event instanceof DragEvent)) return;
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (name !== "drop") return;
      picker.files = event.dataTransfer.files;
      hold(picker, () => picker.dispatchEvent(new Event("change", { bubbles: true })));
    });

  addEventListener("cardcaddy-ready", async () => {
    listening.abort();
    for (const [control, again] of held) {
      // The page catches up with each before the next, and may still be reading storage.
      const giveUpAt = performance.now() + PATIENCE_MS;
      do await new Promise((resolve) => setTimeout(resolve, 10));
      while (control.matches(":disabled") && performance.now() < giveUpAt);
      again();
    }
    held.clear();
  });
}
