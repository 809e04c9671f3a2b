import { snippets } from "./support/docs.js";
import { expect, PHONE, test } from "./support/fixtures.js";

const isPassed = (boat) => async () => (await boat.part("lesson").getAttribute("data-done")) !== null;

/** Each lesson as its card tells it: steer until this many degrees off the wind, set the sheet, or wait for words. */
const MOVES = {
  go: [{ sheet: 40 }],
  stop: [{ sheet: 90 }],
  trim: [{ sheet: 38 }],
  "no-go": [{ right: 15 }],
  "points-of-sail": [
    { sheet: 12 },
    { words: "Beam reach" },
    { left: 72, sheet: 40 },
    { words: "Broad reach" },
    { left: 116, sheet: 80 },
    { words: "Run:" },
    { left: 152, sheet: 90 },
  ],
  tack: [{ right: -40 }],
  irons: [{ right: 55, sheet: 25 }],
  beat: [{ sheet: 12 }, { words: "Now tack" }, { right: -36 }],
  gybe: [{ sheet: 40 }, { left: -155 }, { words: "Ease past" }, { sheet: 85 }],
  "apparent-wind": [
    { right: 115, sheet: 45 },
    { right: 64, sheet: 14 },
  ],
};

const keys = (boat) => ({
  steer: (right, done) => boat.hold(right ? "ArrowRight" : "ArrowLeft", done),
  async trim(sheet) {
    const change = sheet - Number(await boat.part("sheet").inputValue());
    await boat.hold(change > 0 ? "ArrowDown" : "ArrowUp", Math.abs(change) / 40);
  },
});

const fingers = (boat) => ({
  async steer(right, done) {
    await boat.finger(1, await boat.spot("rudder", Number(right)));
    await boat.until(done);
    await boat.finger(1);
  },
  async trim(sheet) {
    await boat.finger(2, await boat.spot("sheet", (sheet - 10) / 80));
    await boat.finger(2);
  },
});

for (const [way, hands, device] of [
  ["keys", keys, {}],
  ["touch", fingers, PHONE],
]) {
  test.describe(`by ${way} alone`, () => {
    test.use(device);
    for (const [lesson, moves] of Object.entries(MOVES)) {
      test(`${lesson} can be passed`, async ({ boat }) => {
        await boat.open(`/?mode=tutor&lesson=${lesson}`);
        const { steer, trim } = hands(boat);
        for (const { left, right, sheet, words } of moves) {
          const heading = (360 - (left ?? right)) % 360;
          const isOnCourse = async () => Math.abs((await boat.read("heading")) - heading) < 4;
          if (left ?? right) await steer(Boolean(right), isOnCourse);
          if (sheet) await trim(sheet);
          if (words) await boat.until(async () => (await boat.part("lesson").textContent()).includes(words));
        }
        for (let second = 0; second < 60 && !(await isPassed(boat)()); second++) await boat.sail(1, 20);
        await expect(boat.part("lesson")).toContainText("Done!");
      });
    }
  });
}

test("a lesson shows in the address, waits for a press, and leads to the next", async ({ page, boat }) => {
  await boat.open("/?mode=tutor&wind=E");
  await boat.click("Lessons");
  await expect(boat.root.getByRole("listitem")).toHaveCount(Object.keys(MOVES).length);
  await boat.root.getByRole("button", { name: "Stop" }).click();
  await expect(page).toHaveURL("/?mode=tutor&wind=E&lesson=stop");
  await boat.sail(0.1);
  expect(await boat.running()).toMatchObject({ frames: 0 });
  await boat.hold("s", 2);
  await boat.until(isPassed(boat));
  await boat.click("Next");
  await expect(page).toHaveURL(/lesson=trim$/);
  await boat.click("Free sailing");
  await expect(page).toHaveURL("/?mode=tutor&wind=E");
});

test("Show me moves the sliders and is no pass", async ({ boat }) => {
  await boat.open("/?mode=tutor&lesson=go");
  await boat.click("Show me");
  await boat.sail(15);
  await expect(boat.part("sheet")).toHaveValue("40");
  await expect(boat.part("lesson")).toContainText("that pull is lift");
  expect(await isPassed(boat)()).toBe(false);
  await boat.click("Your turn");
  await expect(boat.part("sheet")).toHaveValue("90");
});

test("a failed tack says why, and offers another", async ({ boat }) => {
  await boat.open("/?mode=tutor&lesson=tack");
  await boat.hold("d", 1);
  await boat.sail(20);
  await expect(boat.part("lesson")).toContainText("ran out of speed");
  await boat.click("Try again");
  expect(await boat.read("heading")).toBe(315);
});

test("every link for instructors opens without a notice", async ({ boat }) => {
  const links = snippets("docs/teaching.md", "text").join("").match(/\?\S+/g);
  expect(links.length).toBeGreaterThan(5);
  for (const link of links) {
    await boat.open(`/${link}`);
    await expect(boat.part("notice"), link).toBeHidden();
  }
});
