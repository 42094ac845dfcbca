// Marks the page of someone who has played here, before it is drawn, so that they never glimpse the welcome for newcomers.
{
  const KEY = "cardcaddy-has-played";
  try {
    document.documentElement.toggleAttribute("data-returning", localStorage.getItem(KEY) !== null);
    const store = localStorage;
    addEventListener("cardcaddy-something-to-keep", () => store.setItem(KEY, ""), { once: true });
  } catch {
    // Storage is turned off, and the app says so.
  }
}
