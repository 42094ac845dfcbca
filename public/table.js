// The table's sounds, and the cards and chips that cross it. The app sends cues, such as "collect:2 board", whose numbers
// count the seats clockwise from the player's. Every sound is made here, from tones and noise.

const FLIGHT = { duration: 380, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {{ context: AudioContext, hiss: AudioBuffer } | undefined} */
let audio;

function openAudio() {
  const context = new AudioContext();
  const hiss = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
  hiss.copyToChannel(
    new Float32Array(hiss.length).map(() => 2 * Math.random() - 1),
    0,
  );
  return { context, hiss };
}

/**
 * One sound that dies away. Times are in seconds.
 * @param {"tone" | "noise"} kind @param {number} hertz @param {number} delay @param {number} length @param {number} volume
 */
function strike(kind, hertz, delay, length, volume) {
  audio ??= openAudio();
  const { context, hiss } = audio;
  if (context.state === "suspended") context.resume();
  const at = context.currentTime + delay;
  const source =
    kind === "tone"
      ? new OscillatorNode(context, { type: "triangle", frequency: hertz })
      : new AudioBufferSourceNode(context, { buffer: hiss });
  const envelope = new GainNode(context);
  envelope.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + length);
  const colour = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz });
  source.connect(colour).connect(envelope).connect(context.destination);
  source.start(at);
  source.stop(at + length);
}

/** @param {number[]} notes @param {number} step */
function tune(notes, step) {
  for (const [place, hertz] of notes.entries()) strike("tone", hertz, 0.25 + place * step, 0.35, 0.12);
}

/** @param {number} count */
function clink(count) {
  for (let chip = 0; chip < count; chip++)
    strike("tone", 2600 + 900 * Math.random(), chip * 0.05, 0.05, 0.09);
}

/** @type {Record<string, () => void>} */
const SOUNDS = {
  deal: () => {
    for (const delay of [0, 0.08, 0.16, 0.24]) strike("noise", 2400, delay, 0.06, 0.2);
  },
  board: () => strike("noise", 1500, 0, 0.1, 0.35),
  fold: () => strike("noise", 900, 0, 0.09, 0.12),
  check: () => {
    for (const delay of [0, 0.1]) strike("tone", 170, delay, 0.07, 0.4);
  },
  bet: () => clink(2),
  award: () => clink(4),
  win: () => tune([659, 880], 0.1),
  "big-win": () => tune([523, 659, 784, 1047, 1319], 0.09),
  "big-loss": () => tune([294, 220], 0.2),
};

/** @param {Element | null | undefined} element */
function centre(element) {
  const box = element?.getBoundingClientRect();
  return box && { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** @typedef {{ x: number, y: number }} Point */

/** @param {Point} from @param {Point} to @param {number} delay */
function throwChips(from, to, delay) {
  const chips = document.body.appendChild(document.createElement("i"));
  chips.className = "pile flying";
  const translate = [from, to].map(({ x, y }) => `${x}px ${y}px`);
  const flight = chips.animate({ translate, opacity: [1, 1, 1, 0.4] }, { ...FLIGHT, delay });
  flight.onfinish = () => chips.remove();
}

/** @param {string[][]} cues */
function move(cues) {
  const [seats, pot] = [
    document.querySelectorAll(".felt-area .seat"),
    centre(document.querySelector(".pot")),
  ];
  const handfuls = cues.some(([name]) => name?.startsWith("big")) ? 9 : 3;
  // Everything is measured before anything moves, so that the page is laid out once.
  const places = [...seats].map(centre);
  for (const [order, [name, chair]] of cues.entries()) {
    const seat = places[Number(chair)];
    if (!seat || !pot) continue;
    if (name === "deal") {
      const transform = [`translate(${pot.x - seat.x}px, ${pot.y - seat.y}px) scale(0.4)`, "none"];
      const timing = { ...FLIGHT, duration: 200, delay: (order * 130) / cues.length };
      seats[Number(chair)]
        ?.querySelector(".hole")
        ?.animate({ transform, opacity: [0, 1] }, { ...timing, fill: "backwards" });
    } else if (name === "collect") {
      throwChips({ x: (2 * seat.x + pot.x) / 3, y: (2 * seat.y + pot.y) / 3 }, pot, 0);
    } else if (name === "award") {
      for (let handful = 0; handful < handfuls; handful++) throwChips(pot, seat, 150 + handful * 60);
    }
  }
}

addEventListener("cardcaddy-cues", (event) => {
  const { cues, aloud } = /** @type {Event & { cues: string, aloud: boolean }} */ (event);
  const parts = cues.split(" ").map((cue) => cue.split(":"));
  if (!stillness.matches && cues.includes(":")) requestAnimationFrame(() => move(parts));
  // A browser keeps a page silent until it has been touched. Sound waits for the frame that it goes with.
  if (aloud && navigator.userActivation.hasBeenActive) {
    const names = new Set(parts.map(([name]) => name ?? ""));
    requestAnimationFrame(() =>
      setTimeout(() => {
        for (const name of names) SOUNDS[name]?.();
      }, 20),
    );
  }
});
