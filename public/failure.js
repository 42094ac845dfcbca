// Says so when the app cannot start, or has stopped. It has to run in the browsers that cannot run the app, so it
// uses nothing newer than 2017.
{
  const TOO_OLD =
    "This browser cannot run Cardcaddy, which needs WebAssembly. Use Chrome or Edge 114, Firefox 125, Safari 17 or " +
    "later. Safari's Lockdown Mode and some security settings turn WebAssembly off.";
  let hasStarted = false;

  /** @param {string} text */
  const say = (text) => {
    if (!document.body) return addEventListener("DOMContentLoaded", () => say(text));
    if (document.getElementById("stopped")) return;
    const notice = Object.assign(document.createElement("div"), { id: "stopped", className: "notice" });
    const words = Object.assign(document.createElement("p"), { textContent: text });
    const button = Object.assign(document.createElement("a"), {
      className: "button compact",
      textContent: "Reload",
      href: location.href,
    });
    notice.setAttribute("role", "alert");
    button.setAttribute("role", "button");
    button.addEventListener("click", (event) => {
      event.preventDefault();
      location.reload();
    });
    notice.append(words, button);
    document.body.append(notice);
    document.documentElement.setAttribute("data-stopped", "");
  };

  /** @param {unknown} error @param {boolean} isOurs */
  const fail = (error, isOurs) => {
    if (error instanceof WebAssembly.RuntimeError)
      say(navigator.onLine ? "Something went wrong." : "This page needs the network, the first time.");
    else if (hasStarted || !isOurs) return;
    else if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError)
      say(`The app could not be started. If reloading does not help: ${TOO_OLD}`);
    else say("The app could not be downloaded. Check your connection.");
  };

  if (typeof WebAssembly === "undefined") say(TOO_OLD);
  else {
    addEventListener("cardcaddy-ready", () => {
      hasStarted = true;
      // What failed was not the app's, but an extension's, say.
      for (const notice of document.querySelectorAll("#stopped")) notice.remove();
      document.documentElement.removeAttribute("data-stopped");
    });
    addEventListener("error", (event) => fail(event.error, false));
    // Starting the app is a chain of promises.
    addEventListener("unhandledrejection", (event) => fail(event.reason, true));
  }
}
