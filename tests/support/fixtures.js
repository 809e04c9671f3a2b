import { test as base, expect } from "@playwright/test";
import { Picture } from "./pixels.js";
import { installProbe } from "./probe.js";
import { hostPage, SCRIPT, serve } from "./server.js";

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const NOTHING = { frames: 0, timers: 0, observers: 0, listeners: 0 };

/** Runs in the page: Park and Miller's generator in place of the browser's. */
function seedRandom(seed) {
  let state = seed;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** A boat in a page, worked as a player would. */
export class Boat {
  #fingers = new Map();
  #devtools;
  #opened = 0;

  constructor(page, root = page.locator("[data-sail2d]").first()) {
    Object.assign(this, { page, root });
  }

  /** Time then passes only in `sail`, unless it is `live`. */
  async open(address, { live = false } = {}) {
    // A wind with no seed differs from one page to the next, but not from one run of the tests to the next.
    await this.page.addInitScript(seedRandom, ++this.#opened);
    await this.page.addInitScript(installProbe, !live);
    await this.page.goto(address);
    await this.root.waitFor({ state: "attached" });
    await this.settle();
    if (!live) await this.sail(1 / 60);
  }

  embed(body, options) {
    return this.open(hostPage(SCRIPT + body), options);
  }

  /** Waits for the browser's observers, and for any frame that they ask for. */
  settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(probe.realFrame);
    });
  }

  async sail(seconds, hertz) {
    await this.page.evaluate((args) => probe.run(...args), [seconds, hertz]);
  }

  /** Sails a tenth of a second at a time. */
  async until(done, limit = 60) {
    for (let time = 0; !(await done()); time += 0.1) {
      expect(time, `seconds spent waiting for ${done}`).toBeLessThan(limit);
      await this.sail(0.1);
    }
  }

  async hold(key, secondsOrDone) {
    await this.page.keyboard.down(key);
    await (typeof secondsOrDone === "number" ? this.sail(secondsOrDone) : this.until(secondsOrDone));
    await this.page.keyboard.up(key);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.settle();
    await this.sail(1 / 60);
  }

  part(name) {
    return this.root.locator(`[data-part=${name}]`);
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true }).first();
  }

  async click(...names) {
    for (const name of names) {
      await this.button(name).click();
      await this.settle();
      await this.sail(1 / 60);
    }
  }

  async read(name) {
    return Number.parseFloat(await this.root.locator(`[data-readout=${name}]`).textContent());
  }

  readouts() {
    return this.root.locator("[data-readout]").allTextContents();
  }

  /** Degrees turned in the next second, once the rudder has had time to move. */
  async turning() {
    await this.sail(0.5);
    const before = await this.read("heading");
    await this.sail(1);
    return (((await this.read("heading")) - before + 540) % 360) - 180;
  }

  /** The point that is a share of the way along a part. */
  async spot(name, share = 0.5) {
    const { x, y, width, height } = await this.part(name).boundingBox();
    return { x: x + 13 + (width - 26) * share, y: y + height / 2 };
  }

  /** Puts a finger down, or moves it; with no point, lifts it. */
  async finger(id, point, ending = "touchEnd") {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => this.#devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const last = this.#fingers.get(id);
    if (point) {
      this.#fingers.set(id, { id, ...point });
      await send(last ? "touchMove" : "touchStart", [...this.#fingers.values()]);
    } else {
      this.#fingers.delete(id);
      await send(ending, ending === "touchEnd" ? [last] : []);
    }
    await this.settle();
  }

  running() {
    return this.page.evaluate(() => probe.running());
  }

  async picture() {
    return new Picture(await this.page.screenshot());
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.origin),
  /** Starts a server of the test's own, and gives its origin. */
  host: async ({ page: _ }, use) => {
    const servers = [];
    await use(async (addRoutes) => servers[servers.push(await serve(addRoutes)) - 1].origin);
    for (const server of servers) server.close();
  },
  /** Every test fails on a console message that it has not taken from this list. */
  messages: [
    async ({ page }, use) => {
      const messages = [];
      page.on("console", (message) => messages.push(message.text()));
      page.on("pageerror", (error) => messages.push(error.stack ?? error.message));
      await use(messages);
      expect(messages).toEqual([]);
    },
    { auto: true },
  ],
  boat: ({ page }, use) => use(new Boat(page)),
});

export function expectNear(value, expected, tolerance) {
  expect(Math.abs(value - expected), `${value} should be near ${expected}`).toBeLessThanOrEqual(tolerance);
}
