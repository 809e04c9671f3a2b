import { readFileSync } from "node:fs";
import { expect, expectNear, test } from "./support/fixtures.js";
import { INK, Picture, SAIL, SEA } from "./support/pixels.js";

const REACHING = "/?mode=tutor&help=0&heading=270&sheet=40";

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 8 });
  await page.mouse.up();
}

test("rewind scrubs the legend back, and the boat sails on from there", async ({ page, boat }) => {
  await boat.open(REACHING);
  await boat.sail(2);
  await boat.press("Space");
  const early = await boat.read("speed");
  await boat.press("Space");
  await boat.hold("ArrowLeft", 15);
  await boat.press("Space");
  await drag(page, await boat.spot("rewind", 1), await boat.spot("rewind", 0.5));
  await boat.sail(0.1);
  expectNear(await boat.read("speed"), early, 0.2);
  expect(await boat.read("heading")).toBe(270);
  await boat.press("Space");
  await boat.sail(2);
  expect(await boat.read("speed")).toBeGreaterThan(early + 0.5);
});

test("slow motion takes four times as long", async ({ boat }) => {
  await boat.open(REACHING);
  await boat.sail(2);
  const speed = await boat.read("speed");
  await boat.click("Tools", "¼ speed", "Restart");
  await boat.sail(8);
  expectNear(await boat.read("speed"), speed, 0.2);
});

for (const [view, picture] of Object.entries({ boat: ".stage", vectors: ".forces .plate" })) {
  test(`a frozen boat is dragged round in the ${view} view`, async ({ page, boat }) => {
    await boat.open(`${REACHING}&frozen=1&view=${view}`);
    const { x, y, width, height } = await boat.root.locator(picture).boundingBox();
    const [centreX, centreY] = [x + width / 2, y + height / 2];
    await drag(page, { x: centreX - 80, y: centreY }, { x: centreX, y: centreY + 80 });
    await boat.sail(0.1);
    expectNear(await boat.read("heading"), 180, 1);
    expect(Math.abs(await boat.read("angle-to-boat"))).toBeGreaterThan(178);
  });
}

test("the wind is set on the page, and the coach can be silenced", async ({ boat }) => {
  await boat.open("/?mode=tutor&help=0");
  await boat.click("Tools");
  await boat.part("wind-from").fill("15");
  await boat.part("wind-speed").fill("20");
  await boat.sail(4);
  expect([await boat.read("twd"), await boat.read("tws")]).toEqual([15, 20]);
  await expect(boat.part("coach")).not.toHaveText("");
  await boat.click("Coach");
  await expect(boat.part("coach")).toHaveText("");
});

test("a copied link reopens the same picture, frozen", async ({ page, boat, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await boat.open(`${REACHING}&tws=12kn&view=vectors`);
  await boat.hold("ArrowRight", 3);
  await boat.click("Freeze", "Tools", "Copy link");
  await expect(boat.root.getByText("Link copied")).toBeVisible();
  const [readouts, link] = [await boat.readouts(), await page.evaluate(() => navigator.clipboard.readText())];
  expect(link).toContain("tws=12kn");
  await boat.open(link);
  expect(await boat.readouts()).toEqual(readouts);
  await expect(boat.root).toHaveAttribute("data-frozen");
  await expect(boat.root).toHaveAttribute("data-view", "vectors");
});

for (const [how, breakClipboard] of Object.entries({
  refused: () => Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error("no")) }),
  missing: () => delete Navigator.prototype.clipboard,
})) {
  test(`with the clipboard ${how}, the link is shown to be copied by hand`, async ({ page, boat }) => {
    await boat.open(REACHING);
    await page.evaluate(breakClipboard);
    await boat.click("Tools", "Copy link");
    const field = boat.root.getByRole("textbox");
    await expect(field).toHaveValue(/^http.*heading=270/);
    await field.click();
    await expect(field).toBeFocused();
  });
}

for (const [view, colours] of Object.entries({ boat: [SEA, SAIL], vectors: [0xb4308a, 0x0a7350, 0xb8480b] })) {
  test(`the ${view} view is saved as a PNG with its legend`, async ({ page, boat }) => {
    await boat.open(`${REACHING}&speed=5&view=${view}`);
    const [download] = await Promise.all([page.waitForEvent("download"), boat.click("Tools", "Save picture")]);
    const picture = new Picture(readFileSync(await download.path()));
    expect([download.suggestedFilename(), picture.width, picture.height]).toEqual(["sail2d.png", 2400, 1600]);
    expect(picture.colours(600, [-400, 0])).toEqual(expect.arrayContaining(colours));
    expect(picture.colours(80, [200, 710])).toContain(INK);
  });
}
