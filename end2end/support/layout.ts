/** Whatever is off the screen, or lies over something else that the player needs to see. */
export function layoutFaults(): string[] {
  const parts =
    ".plate, .board .card, .hole, .chips, .pot, .winners, .caddy, .numbers, .move, .sizing:not(.resting), .go-on";
  const boxes = [...document.querySelectorAll(parts)].map((element) => ({
    name: `${element.className} ${element.closest(".seat")?.getAttribute("data-chair") ?? ""}`,
    seat: element.matches(".hole, .plate, .grid .chips") ? element.closest(".seat") : element,
    box: element.getBoundingClientRect(),
  }));
  const overlap = (a: DOMRect, b: DOMRect): number =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
    ...boxes
      .filter(({ box }) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      .map(({ name }) => `${name} is off the screen`),
    ...boxes.flatMap((a, index) =>
      boxes
        .slice(index + 1)
        .filter((b) => a.seat !== b.seat && overlap(a.box, b.box) > 2)
        .map((b) => `${a.name} overlaps ${b.name}`),
    ),
  ];
}

export const SIZES = [
  [360, 560],
  [360, 640],
  [390, 780],
  [667, 331],
  [768, 1024],
  [844, 340],
  [844, 390],
  [1366, 768],
] as const;
