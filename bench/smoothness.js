// The longest wait between frames while Tutor does its heavier work.

import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, frameTimes, inBrowser, inTurns, printTable } from "./rig.js";

/** @typedef {import("./rig.js").Page} Page */
/** @typedef {(page: Page) => Promise<unknown>} Act */

/** @type {(...labels: string[]) => Act} */
const click =
  (...labels) =>
  async (page) => {
    for (const label of labels) await page.locator(`button[name="${label}"]:visible`).first().click();
  };

/** Drags a slider from its right end to its left, a step a frame. @type {(part: string) => Act} */
const scrub = (part) => async (page) => {
  const box = await page.locator(`[data-part=${part}]`).boundingBox();
  if (!box) throw new Error(`No ${part} slider is on show.`);
  await page.mouse.move(box.x + box.width - 5, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * (part === "rewind" ? 0.7 : 0), box.y + box.height / 2, { steps: 90 });
};

/** A name, what gets the page ready, and what is watched. @type {[string, Act, Act][]} */
const ACTS = [
  ["A lesson opens", click("Lessons"), click("Zigzag upwind")],
  ["The polar is computed", click("Vectors"), click("Polar")],
  ["The wind changes under the polar", click("Vectors", "Polar", "Tools"), scrub("wind-speed")],
  ["Scrubbing the boat", (page) => sleep(10_000).then(() => click("Freeze")(page)), scrub("rewind")],
  ["Scrubbing the vectors", (page) => sleep(10_000).then(() => click("Freeze", "Vectors")(page)), scrub("rewind")],
];

/** @param {import("./rig.js").Plan} plan */
export async function smoothness({ origin, picks }) {
  const acts = ACTS.filter(([name]) => picks(name));
  const figures = await inTurns(acts, ([, prepare, act]) =>
    inBrowser(DESKTOP, async (page) => {
      await page.goto(`${origin}/?mode=tutor&help=0&heading=250&sheet=55`);
      await prepare(page);
      await sleep(1000);
      // A loop of the meter's own, since a resting page asks for no frames.
      await page.evaluate("frameTimes.length = 0; (function spin() { requestAnimationFrame(spin); })()");
      await act(page);
      await sleep(300);
      const times = await frameTimes(page);
      const gaps = times.slice(1).map((time, place) => time - times[place]);
      return [Math.max(...gaps), (1000 * gaps.length) / (times[gaps.length] - times[0])];
    }),
  );
  const rows = figures.map((pair, place) => [acts[place][0], ...pair.map((figure) => figure.toFixed(0))]);
  printTable(["While", "Longest frame, ms", "Frames a second"], rows);
}
