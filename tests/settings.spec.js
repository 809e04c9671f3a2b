import { expect, test } from "./support/fixtures.js";

for (const query of [
  "wind=90&tws=9",
  "WIND=+e+&Tws=9,0+M/S",
  "wind=%2B450%C2%B0&tws=17.5kts&utm_source=x&sheet=abc&zoom=",
  "wind=10&wind=-270%20deg&tws=17,5%20Knots",
]) {
  test(`?${query} is an east wind of 9 m/s`, async ({ boat }) => {
    await boat.open(`/?${query}`);
    expect([await boat.read("twd"), await boat.read("tws")]).toEqual([90, 17.5]);
    await expect(boat.part("notice")).toBeHidden();
  });
}

for (const value of ["abc", "NaN", "1e999", "1.2.3", "-", "%FF%00", "<img src=x>", "9".repeat(5000)]) {
  test(`tws=${value.slice(0, 12)} gets a notice, and the boat sails with the other settings`, async ({ boat }) => {
    await boat.open(`/?wind=S&tws=${value}`);
    await expect(boat.part("notice").locator("p")).toHaveText(
      /^“tws” could not be read.*2 to 30 m\/s.*Using 6 m\/s.\s$/,
    );
    expect([await boat.read("twd"), await boat.read("tws")]).toEqual([180, 11.7]);
    await boat.click("Dismiss");
    await boat.sail(2);
    await expect(boat.part("notice")).toBeHidden();
    expect(await boat.read("speed")).toBeGreaterThan(1);
  });
}

test("Tutor's settings take the nearest limit, and an unknown lesson gives free sailing", async ({ boat }) => {
  await boat.open("/?mode=Tutor&view=VECTORS&heading=w&sheet=5&speed=99&frozen=true&tws=1&lesson=fly&help=0");
  await expect(boat.part("notice")).toHaveText(/“tws”.*2 m\/s.*“sheet”.*10°.*“speed”.*15 kn.*“lesson”.*free sailing/s);
  expect([await boat.read("heading"), await boat.read("speed"), await boat.read("tws")]).toEqual([270, 15, 3.9]);
  await expect(boat.root).toHaveAttribute("data-view", "vectors");
  await expect(boat.root).toHaveAttribute("data-frozen");
  await expect(boat.part("lesson")).toBeHidden();
});

test("an unknown mode gives Lite and says so", async ({ boat }) => {
  await boat.open("/?mode=race");
  await expect(boat.root).toHaveAttribute("data-sail2d", "lite");
  await expect(boat.part("notice")).toContainText("lite or tutor");
});

test("a seed repeats the wind, and no seed does not", async ({ boat }) => {
  const winds = async (query) => {
    await boat.open(`/?${query}`);
    const seen = [];
    for (let look = 0; look < 4; look++) seen.push(await boat.sail(8, 20).then(() => boat.readouts()));
    return seen;
  };
  expect(await winds("seed=4294967295")).toEqual(await winds("seed=4294967295"));
  expect(await winds("")).not.toEqual(await winds(""));
});
