// Processor time of the whole browser, against the plain-JavaScript baseline on the same screen.

import { setTimeout as sleep } from "node:timers/promises";
import { hostPage, SCRIPT } from "../tests/support/server.js";
import { DESKTOP, frameTimes, inBrowser, inTurns, printTable } from "./rig.js";

/** @typedef {import("./rig.js").Page} Page */
/** @typedef {{ name: string, address: string, steer?: (page: Page) => Promise<unknown> }} Case */

// Milliseconds. The boat is near its full speed before the meter starts.
const WARM_UP = 10_000;
const WINDOW = 6_000;

/** @type {Case["steer"]} */
const circle = (page) => page.keyboard.down("ArrowRight");

/** Keeps every arrow moving without ending in irons. @type {(page: Page) => Promise<void>} */
async function weave(page) {
  for (let turn = 0; turn < WINDOW / 750; turn++) {
    await page.keyboard.press(turn % 2 ? "ArrowRight" : "ArrowLeft", { delay: 700 });
  }
}

const LITE = "/?seed=1";
const TUTOR = "/?mode=tutor&help=0&heading=250&sheet=55&speed=3";
const VECTORS = `${TUTOR}&view=vectors`;
const BASELINE = { name: "Baseline", address: "/baseline.html" };
const elements = (/** @type {number} */ count) =>
  hostPage(SCRIPT + `<sail-2d seed="1" style="height:101vh"></sail-2d>`.repeat(count));

const EVERY_SCREEN = [
  { name: "Lite", address: LITE },
  { name: "Tutor, boat", address: TUTOR },
  { name: "Tutor, vectors, weaving", address: VECTORS, steer: weave },
  { ...BASELINE, name: "Baseline, weaving", steer: weave },
];

/** @type {[import("./rig.js").Screen, Case[]][]} */
const SCREENS = [
  [
    DESKTOP,
    [
      ...EVERY_SCREEN,
      { name: "Lite, turning", address: LITE, steer: circle },
      { name: "Lite, 30 m/s", address: `${LITE}&tws=30` },
      { name: "Lite, zoom 0.5", address: `${LITE}&zoom=0.5` },
      { name: "Lite, zoom 8", address: `${LITE}&zoom=8` },
      { name: "Lite, in a Leptos app", address: "/club/" },
      { name: "Lite, one element", address: elements(1) },
      { name: "Lite, twenty elements, one in view", address: elements(20) },
      { name: "Tutor, boat, 4 kn", address: `${TUTOR}&tws=4kn` },
      { name: "Tutor, boat, 58 kn", address: `${TUTOR}&tws=58kn` },
      { name: "Tutor, vectors, steady", address: VECTORS },
      { name: "Tutor, vectors, steady, 4 kn", address: `${VECTORS}&tws=4kn` },
      { name: "Tutor, vectors, steady, 58 kn", address: `${VECTORS}&tws=58kn` },
      { name: "Tutor, vectors, weaving, 4 kn", address: `${VECTORS}&tws=4kn`, steer: weave },
      { name: "Tutor, vectors, weaving, 58 kn", address: `${VECTORS}&tws=58kn`, steer: weave },
      { name: "Tutor, vectors and curves, weaving", address: `${VECTORS}&chart=curves`, steer: weave },
      { name: "Tutor, frozen", address: `${TUTOR}&frozen=1` },
    ],
  ],
  [{ width: 1440, height: 900, ratio: 2 }, EVERY_SCREEN],
  [{ width: 390, height: 844, ratio: 3 }, EVERY_SCREEN],
  [{ width: 3840, height: 2160, ratio: 1 }, EVERY_SCREEN],
];

/** @param {import("./rig.js").Plan} plan */
export async function processor({ origin, picks }) {
  for (const [screen, all] of SCREENS) {
    const title = `${screen.width} × ${screen.height} at ratio ${screen.ratio}`;
    /** @type {Case[]} */
    const cases = [BASELINE, ...all.filter(({ name }) => picks(`${title} ${name}`))];
    if (cases.length === 1) continue;
    const figures = await inTurns(cases, ({ address, steer }) =>
      inBrowser(screen, async (page, processorTime) => {
        await page.goto(origin + address);
        await sleep(WARM_UP);
        const read = async () => [(await frameTimes(page)).length, await processorTime(), performance.now()];
        const [before] = await Promise.all([read(), steer?.(page), sleep(WINDOW)]);
        const [frames, busy, elapsed] = (await read()).map((value, place) => value - before[place]);
        // A page that runs no frames is charged by the frames that the screen showed meanwhile.
        return [busy / (frames || elapsed * 0.06), (frames / elapsed) * 1000];
      }),
    );
    const rows = figures.map(([cost, rate], place) => [
      cases[place].name,
      cost.toFixed(2),
      rate ? `${(figures[0][0] / cost).toFixed(1)}×` : "–",
      rate.toFixed(0),
    ]);
    printTable([title, "ms a frame", "Less than the baseline", "Frames a second"], rows);
  }
}
