// Keeps a copy of the site for playing offline, and marks the page when the server has a newer release. The
// app chooses the moment to reload.

/** The table comes first. */
const COPY_AFTER_MS = 2_000;
const CHECK_EVERY_MS = 60_000;

const folder = new URL(".", import.meta.url).pathname;

function keepOfflineCopy() {
  const { connection } = /** @type {{ connection?: { saveData?: boolean } }} */ (navigator);
  // Without HTTPS there are no service workers. A copy that fails is tried again on the next visit.
  if (!connection?.saveData) navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
}

async function checkRelease() {
  if (document.hidden || !navigator.onLine) return;
  const latest = await fetch("/release").then(
    (reply) => (reply.ok ? reply.text() : ""),
    () => "",
  );
  // Anything else is a proxy's or a hotspot's page.
  if (latest.startsWith("/assets/"))
    document.documentElement.toggleAttribute("data-outdated", latest !== folder);
}

/** The app cannot go on after a panic, as when a page's code cannot be fetched. @param {unknown} error */
function offerReload(error) {
  if (!(error instanceof WebAssembly.RuntimeError) || document.getElementById("stopped")) return;
  const notice = Object.assign(document.createElement("div"), {
    id: "stopped",
    className: "notice",
    role: "alert",
  });
  const words = Object.assign(document.createElement("p"), {
    textContent: navigator.onLine ? "Something went wrong." : "This page needs the network, the first time.",
  });
  const button = Object.assign(document.createElement("button"), {
    className: "button compact",
    textContent: "Reload",
  });
  button.addEventListener("click", () => location.reload());
  notice.append(words, button);
  document.body.append(notice);
}

addEventListener("cardcaddy-ready", () => setTimeout(keepOfflineCopy, COPY_AFTER_MS));
addEventListener("online", checkRelease);
addEventListener("visibilitychange", checkRelease);
setInterval(checkRelease, CHECK_EVERY_MS);
addEventListener("error", (event) => offerReload(event.error));
addEventListener("unhandledrejection", (event) => offerReload(event.reason));
