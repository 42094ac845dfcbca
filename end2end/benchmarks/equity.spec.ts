import { expect, test } from "../support/fixtures";

const FLOP = "Kd9h4h";
const CASES = [
  { name: "Before the flop", players: ["AhQh", "20%"], board: null },
  { name: "Three-way", players: ["AhQh", "20%", "20%"], board: FLOP },
  { name: "Six-way", players: ["AhQh", ...Array<string>(5).fill("20%")], board: FLOP },
  { name: "Exact", players: ["AhQh", "20%"], board: FLOP },
];

/** Runs the calculator's job, as its worker would, and gives the median of 31 runs. */
async function timeJob(question: object): Promise<{ ms: number; trials: number }> {
  const STUDY_JOB = 2;
  const script = document.querySelector<HTMLLinkElement>("link[rel=modulepreload]")?.href ?? "";
  const app: { work(job: number, request: string, bytes: Uint8Array): Promise<string> } = await import(
    script
  );
  const call = async (task: unknown): Promise<{ trials: number } | null> =>
    JSON.parse(await app.work(STUDY_JOB, JSON.stringify(task), new Uint8Array())).Ok;
  const times: number[] = [];
  let trials = Number.NaN;
  for (let run = 0; run < 31; run++) {
    const began = performance.now();
    for (let estimate = await call({ Equity: question }); estimate; estimate = await call("Refine"))
      trials = estimate.trials;
    times.push(performance.now() - began);
  }
  return { ms: times.toSorted((a, b) => a - b)[15] ?? Number.NaN, trials };
}

test("equity in the browser", async ({ page, table }) => {
  await table.sit();
  for (const { name, ...question } of CASES) {
    const { ms, trials } = await page.evaluate(timeJob, question);
    expect(trials).toBe(name === "Exact" ? 0 : 1_000_000);
    console.log(
      `${name}: ${trials ? `${(trials / ms / 1000).toFixed(1)} million trials a second` : `${ms.toFixed(1)} ms`}`,
    );
  }
});
