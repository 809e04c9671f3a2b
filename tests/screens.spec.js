import { createRequire } from "node:module";
import { expect, test } from "./support/fixtures.js";

const AXE = createRequire(import.meta.url).resolve("axe-core");
const TUTOR = "mode=tutor&help=0&heading=300&sheet=90";
const demonstrate = async (boat) => boat.click("Show me").then(() => boat.sail(15, 20));

/** A query, and what is done next. */
const SCREENS = {
  lite: [""],
  "lite with a notice": ["tws=99"],
  "tutor's help": ["mode=tutor"],
  "the boat": [TUTOR],
  "a notice in tutor": [`${TUTOR}&tws=99`],
  vectors: [`${TUTOR}&view=vectors`],
  "frozen curves": [`${TUTOR}&view=vectors&chart=curves&frozen=1`],
  polar: [`${TUTOR}&view=vectors&chart=polar`],
  tools: [TUTOR, (boat) => boat.click("Tools")],
  "the list of lessons": [TUTOR, (boat) => boat.click("Lessons")],
  "a lesson": ["mode=tutor&lesson=tack"],
  "a finished lesson": ["mode=tutor&lesson=gybe", demonstrate],
  "a lesson's arrows": ["mode=tutor&lesson=gybe&view=vectors", demonstrate],
};
const BOXES = ["320x480", "568x320", "360x640", "390x844", "844x390", "768x1024", "1280x720", "3840x2160"];

/** Whatever overlaps, leaves the box, is cut off, or is too small to touch. */
function layoutFaults(root) {
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const name = (part) => part.dataset.part ?? part.name ?? `${part.className} “${part.textContent.slice(0, 20)}”`;
  const bounds = (part) => part.getBoundingClientRect();
  const faults = [];
  const blocks = shown(".panel,button,figure").filter(
    (part) => bounds(part).width > 0 && !part.parentElement.closest(".panel"),
  );
  for (const [place, block] of blocks.entries()) {
    const { left, top, right, bottom } = bounds(block);
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push(`${name(block)} is outside`);
    if (block.scrollWidth > block.clientWidth + 1) faults.push(`${name(block)} is cut off`);
    for (const other of blocks.slice(0, place)) {
      const box = bounds(other);
      const shared = [
        Math.min(right, box.right) - Math.max(left, box.left),
        Math.min(bottom, box.bottom) - Math.max(top, box.top),
      ];
      if (Math.min(...shared) > 1) faults.push(`${name(block)} overlaps ${name(other)}`);
    }
  }
  for (const goal of shown(".goal")) {
    const { left, bottom } = bounds(goal);
    if (!goal.contains(document.elementFromPoint(left + 4, bottom - 4))) faults.push("the goal is out of sight");
  }
  for (const control of shown("button,input,a")) {
    if (Math.min(bounds(control).width, bounds(control).height) < 43.9) faults.push(`${name(control)} is small`);
  }
  return faults;
}

for (const [screen, [query, act]] of Object.entries(SCREENS)) {
  test(`${screen} fits every box, and meets WCAG 2.2 AA`, async ({ page, boat }) => {
    await boat.open(`/?${query}`);
    await act?.(boat);
    await page.addScriptTag({ path: AXE });
    for (const box of screen.startsWith("lite") ? ["320x240", ...BOXES] : BOXES) {
      const [width, height] = box.split("x").map(Number);
      await page.setViewportSize({ width, height });
      await boat.settle();
      expect.soft(await boat.root.evaluate(layoutFaults), box).toEqual([]);
      if (width !== 360 && width !== 1280) continue;
      const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
      const { violations } = await page.evaluate((runOnly) => axe.run({ runOnly }), tags);
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          box,
        )
        .toEqual([]);
    }
  });
}

test("Lite's help never covers the boat", async ({ page, boat }) => {
  await boat.open("/");
  for (const [width, height] of ["320x240", ...BOXES].map((box) => box.split("x").map(Number))) {
    await page.setViewportSize({ width, height });
    const help = await boat.part("help").boundingBox();
    expect(help.x + help.width < width / 2 - 14 || help.y > height / 2 + 14, `${width} × ${height}`).toBe(true);
  }
});

test("a screen reader hears the point of sail, and no numbers", async ({ boat }) => {
  await boat.open("/?seed=1", { live: true });
  await expect(boat.root.getByRole("status")).toHaveText("Beam reach, port tack.");
});
