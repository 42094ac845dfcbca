// Runs the app's jobs off the main thread. It loads the page's own files, which are already cached.

/**
 * @typedef {{ script: string, wasm: string, job: number, request: string, bytes: Uint8Array }} Call
 * @typedef {{
 *   default(options: { module_or_path: string }): Promise<unknown>,
 *   work(job: number, request: string, bytes: Uint8Array): Promise<string>,
 * }} App
 */

/** @type {Promise<App> | undefined} */
let loading;
/** Replies go out in the order that calls came in. */
let queue = Promise.resolve();

/** @param {Call} call @returns {Promise<App>} */
async function load({ script, wasm }) {
  /** @type {App} */
  const app = await import(script);
  await app.default({ module_or_path: wasm });
  return app;
}

/** @param {Call} call @returns {Promise<string>} */
async function answer(call) {
  loading ??= load(call);
  return (await loading).work(call.job, call.request, call.bytes);
}

// A panic inside a job surfaces here, and not as a rejection.
addEventListener("unhandledrejection", (event) => reportError(event.reason));
addEventListener("message", (/** @type {MessageEvent<Call>} */ { data }) => {
  queue = queue.then(() => answer(data)).then(postMessage, reportError);
});
