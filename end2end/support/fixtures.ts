import { test as base, expect } from "@playwright/test";
import { type Server, startServer } from "./server";
import { Table } from "./table";

/** Replaces the browser's entropy with a sequence that carries on across reloads, so deals repeat. */
export function seedEntropy(seed: number): void {
  // axe opens a blank page, which has no storage.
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

export const test = base.extend<{ table: Table; seed: number; quietConsole: undefined }, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  seed: [1, { option: true }],
  table: async ({ page, context, seed }, use) => {
    await context.addInitScript(seedEntropy, seed);
    await use(new Table(page));
  },
  /** Every test fails on a console error or warning, which is how Leptos reports a bad hydration. */
  quietConsole: [
    async ({ context, server }, use) => {
      const problems: string[] = [];
      context.on("console", (message) => {
        if (["error", "warning"].includes(message.type())) problems.push(message.text());
      });
      context.on("weberror", (error) => problems.push(String(error.error())));
      context.on("request", (request) => {
        if (!request.url().startsWith(server.url)) problems.push(`Request to another host: ${request.url()}`);
      });
      await use(undefined);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
