import { expect, test } from "../support/fixtures";
import { TOLD } from "../support/table";
import { autoplay, watchTimers } from "./autoplay";

function percentile(values: number[], share: number): string {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.ceil((sorted.length - 1) * share)] ?? Number.NaN).toFixed(0);
}

async function appMemoryBytes(): Promise<number> {
  const script = document.querySelector<HTMLLinkElement>("link[rel=modulepreload]")?.href ?? "";
  const app: { initSync(): { memory: WebAssembly.Memory } } = await import(script);
  return app.initSync().memory.buffer.byteLength;
}

for (const speed of ["Normal", "Instant"]) {
  test(`200 hands at ${speed} speed, with the processor slowed four times`, async ({
    page,
    table,
    context,
  }) => {
    await page.addInitScript(watchTimers);
    await table.sit();
    await table.inSettings(async (settings) => {
      await settings.getByLabel(speed).check();
      await settings.getByLabel("Finish the hand at once").check();
    });
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const { turnsMs, longTasksMs } = await page.evaluate(autoplay, { hands: 200, endings: TOLD });
    expect(turnsMs.length).toBeGreaterThan(150);
    const [median, p95, worst] = [0.5, 0.95, 1].map((share) => percentile(turnsMs, share));
    console.log(`${turnsMs.length} turns: median ${median} ms, p95 ${p95} ms, worst ${worst} ms`);
    const over = (limit: number): number => longTasksMs.filter((task) => task > limit).length;
    console.log(
      `Tasks: ${over(50)} over 50 ms, ${over(100)} over 100 ms, longest ${Math.max(0, ...longTasksMs)} ms`,
    );
  });
}

test("memory over 2,000 hands", async ({ page, table, context }) => {
  await table.sit();
  const tools = await context.newCDPSession(page);
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
  for (let hands = 250; hands <= 2000; hands += 250) {
    await page.evaluate(autoplay, { hands: 250, endings: TOLD });
    await tools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await tools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await tools.send("Memory.getDOMCounters");
    const app = megabytes(await page.evaluate(appMemoryBytes));
    console.log(
      `${hands} hands: WebAssembly ${app}, JavaScript ${megabytes(usedSize)}, ${nodes} nodes, ${jsEventListeners} listeners`,
    );
  }
  expect((await table.stored("hands")).length).toBeGreaterThan(1900);
});
