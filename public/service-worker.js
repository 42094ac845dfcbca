// Serves one whole release when the network cannot. `app/server/src/offline.rs` sets `release`.
//
// Only the release's files and its pages are ever stored, and the pages are fetched without cookies, so the
// cache holds nothing of any account.

/**
 * @typedef {{ name: string, folder: string, files: string[], pages: string[] }} Release
 * @typedef {Event & { request: Request, respondWith(reply: Promise<Response>): void, waitUntil(work: Promise<unknown>): void }} WorkerEvent
 * @typedef {{
 *   release: Release,
 *   clients: { claim(): Promise<void> },
 *   skipWaiting(): Promise<void>,
 *   addEventListener(name: string, listener: (event: WorkerEvent) => void): void,
 * }} Scope
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { release } = scope;

/** A network this slow is as good as none. */
const PATIENCE_MS = 4_000;
/** An open tab goes on with the release before until its hand ends. */
const RELEASES_KEPT = 2;
/** Fetched together, which leaves the browser connections for saving hands. */
const BATCH = 4;

async function copyRelease() {
  const cache = await caches.open(release.name);
  try {
    for (const path of release.pages) {
      const page = await fetch(path, { credentials: "omit" });
      // During an upgrade, another server may answer.
      if (!page.ok || !(await page.clone().text()).includes(release.folder))
        throw new Error(`${path} is of another release`);
      await cache.put(path, page);
    }
    const files = release.files.map((name) => release.folder + name);
    while (files.length > 0) await cache.addAll(files.splice(0, BATCH));
  } catch (error) {
    await caches.delete(release.name);
    throw error;
  }
  await scope.skipWaiting();
}

async function forgetOldReleases() {
  const others = (await caches.keys()).filter((name) => name !== release.name);
  await Promise.all(others.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** The server's if it answers, so that a visit gets the latest release. @param {Request} request @param {string} path */
async function page(request, path) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => {}), late]);
  if (answer instanceof Response && answer.status < 500) return answer;
  return (await caches.match(path, { cacheName: release.name, ignoreVary: true })) ?? fresh;
}

/** A file's path names its release, so any copy is the right one. @param {Request} request */
async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(copyRelease()));
scope.addEventListener("activate", (event) => event.waitUntil(forgetOldReleases()));
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && release.pages.includes(pathname))
    event.respondWith(page(request, pathname));
  else if (pathname.startsWith("/assets/")) event.respondWith(file(request));
});
