import { type BrowserContext, test as base, expect } from "@playwright/test";
import { waitForAppOnEachLoad } from "./pages";
import { type Server, startServer } from "./server";
import { Table } from "./table";

/** Replaces the browser's entropy with a sequence that carries on across reloads, so deals repeat. */
export function seedEntropy(seed: number): void {
  // A new tab starts on a blank page, which has no storage.
  if (location.protocol !== "http:") return;
  crypto.getRandomValues = <T extends ArrayBufferView | null>(array: T): T => {
    if (!array) return array;
    let state = Number(sessionStorage.getItem("entropy") ?? seed);
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let index = 0; index < bytes.length; index++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[index] = state >>> 24;
    }
    sessionStorage.setItem("entropy", String(state));
    return array;
  };
}

/** Every test fails on a console error or warning, which is how Leptos reports a bad hydration. */
export class Console {
  readonly problems: string[] = [];
  private readonly expected: RegExp[] = [/Service Worker registration blocked by Playwright/];

  /** Chromium logs each request that fails, even one that the page handles. */
  allow(message: RegExp): void {
    this.expected.push(message);
  }

  private note(problem: string): void {
    if (!this.expected.some((pattern) => pattern.test(problem))) this.problems.push(problem);
  }

  watch(context: BrowserContext): void {
    context.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) this.note(message.text());
    });
    context.on("weberror", (error) => this.note(String(error.error())));
    context.on("request", (request) => {
      const [own, asked] = [context.pages()[0]?.url() ?? "", new URL(request.url())];
      const isOwn = request.isNavigationRequest() || !own.startsWith("http") || own.startsWith(asked.origin);
      if (!isOwn) this.problems.push(`Request to another host: ${request.url()}`);
    });
  }
}

interface Fixtures {
  table: Table;
  seed: number;
  quietConsole: Console;
  /** Another browser, with storage and cookies of its own, at this server or another. */
  device: (seed: number, server?: Server) => Promise<Table>;
  /** A server for this test alone. */
  ownServer: (...options: string[]) => Promise<Server>;
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer("--password-attempts-per-minute", "1000");
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    await waitForAppOnEachLoad(context);
    await use(context);
  },
  seed: [1, { option: true }],
  table: async ({ page, context, seed }, use) => {
    await context.addInitScript(seedEntropy, seed);
    await use(new Table(page));
  },
  quietConsole: [
    async ({ context }, use) => {
      const watcher = new Console();
      watcher.watch(context);
      await use(watcher);
      expect(watcher.problems).toEqual([]);
    },
    { auto: true },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  ownServer: async ({}, use) => {
    const started: Server[] = [];
    await use(async (...options) => {
      const server = await startServer(...options);
      started.push(server);
      return server;
    });
    await Promise.all(started.map((server) => server.stop()));
  },
  // It needs `ownServer` only so that its browsers close before those servers stop.
  device: async ({ browser, server, quietConsole, ownServer: _ }, use) => {
    const opened: BrowserContext[] = [];
    await use(async (seed, at = server) => {
      const context = await browser.newContext({ baseURL: at.url });
      opened.push(context);
      quietConsole.watch(context);
      await waitForAppOnEachLoad(context);
      await context.addInitScript(seedEntropy, seed);
      return new Table(await context.newPage());
    });
    await Promise.all(opened.map((context) => context.close()));
  },
});

export { expect };
