import type { TOLD } from "../support/table";

export interface Played {
  /** For each turn: from the start of the task that brought it, until the frame that shows it is drawn. */
  turnsMs: number[];
  /** Chromium reports only those over 50 ms. */
  longTasksMs: number[];
}

/**
 * Runs in the page before the app does, so that it can tell when each of the app's timers fires. It also
 * cuts the waits between moves short, to a length that still lets each move be drawn by itself.
 */
export function watchTimers(): void {
  const LONGEST_WAIT_MS = 200;
  const original = window.setTimeout;
  const watched = (run: () => void, delay = 0): number => {
    const noted = (): void => {
      Object.assign(window, { taskBegan: performance.now() });
      run();
    };
    return original(noted, Math.min(delay, LONGEST_WAIT_MS));
  };
  Object.assign(window, { setTimeout: watched });
}

/** Runs in the page. It follows the tips, and otherwise calls with all but the worst hands. */
export async function autoplay({ hands, endings }: { hands: number; endings: typeof TOLD }): Promise<Played> {
  const played: Played = { turnsMs: [], longTasksMs: [] };
  const clock = window as unknown as { taskBegan: number };
  const tasks = new PerformanceObserver((list) => {
    played.longTasksMs.push(...list.getEntries().map((task) => task.duration));
  });
  tasks.observe({ type: "longtask" });
  const find = (selector: string): HTMLElement | null => document.querySelector(selector);
  const text = (selector: string): string => find(selector)?.textContent?.trim() ?? "";
  const button = (label: string): HTMLElement | undefined =>
    [...document.querySelectorAll("button")].find((each) => each.textContent?.startsWith(label));
  const isMyTurn = (): boolean =>
    find('.move.call[aria-disabled="false"]') !== null && /\w/.test(text('[data-stat="Hand"] dd'));
  const goOn = (): HTMLElement | undefined => button("New game") ?? button("Next hand");
  const changed = (): Promise<void> =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        resolve();
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  const drawn = (): Promise<unknown> =>
    new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      requestAnimationFrame(() => channel.port2.postMessage(null));
    });
  const tap = async (target: HTMLElement | null | undefined): Promise<void> => {
    clock.taskBegan = performance.now();
    const seen = changed();
    target?.click();
    await seen;
  };
  const move = (): string => {
    const told = endings.find(([, ending]) => ending.test(text(".caddy .remark")));
    if (told) return told[0];
    const isWeak = /^(Junk|No big|Weak [qj]|No pair)/.test(text('[data-stat="Hand"] dd'));
    return isWeak && !text(".move.call").startsWith("Check") ? "fold" : "call";
  };

  for (let left = hands, isTimed = false; left > 0; isTimed = true) {
    while (!isMyTurn() && !goOn()) await changed();
    const began = clock.taskBegan;
    await drawn();
    if (isMyTurn()) {
      if (isTimed) played.turnsMs.push(performance.now() - began);
      await tap(find(`.move.${move()}`));
    } else if (goOn()) {
      left--;
      await tap(goOn());
    }
  }
  await drawn();
  tasks.disconnect();
  return played;
}
