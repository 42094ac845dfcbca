// Keeps a copy of the site for playing offline, asks the browser not to clear it or the player's data, and marks
// the page when the server has a newer release. The app chooses the moment to reload.

/** The table comes first. */
const COPY_AFTER_MS = 2_000;
const CHECK_EVERY_MS = 60_000;

const folder = new URL(".", import.meta.url).pathname;

function keepOfflineCopy() {
  const { connection } = /** @type {{ connection?: { saveData?: boolean } }} */ (navigator);
  // Without HTTPS there are no service workers. A copy that fails is tried again on the next visit.
  if (!connection?.saveData) navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
}

/** Not sooner, because Firefox asks the player. */
function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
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

addEventListener("cardcaddy-ready", () => setTimeout(keepOfflineCopy, COPY_AFTER_MS));
addEventListener("cardcaddy-something-to-keep", keepStorage, { once: true });
addEventListener("online", checkRelease);
addEventListener("visibilitychange", checkRelease);
setInterval(checkRelease, CHECK_EVERY_MS);
