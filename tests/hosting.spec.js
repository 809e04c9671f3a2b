import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import express from "express";
import { expect, test } from "./support/fixtures.js";
import { SEA } from "./support/pixels.js";
import { hostPage, inRepo, SCRIPT } from "./support/server.js";
import { gzippedSize } from "./support/size.js";

const withHeaders = (headers) =>
  express.static(inRepo("dist"), { setHeaders: (response) => response.set(headers(response.req.path)) });

async function expectToSail(boat, address) {
  await boat.open(address);
  await boat.sail(2);
  expect(await boat.read("speed")).toBeGreaterThan(1);
}

test("the whole site is at most 109,500 bytes gzipped, from one wasm", () => {
  expect(readdirSync(inRepo("dist")).join(" ")).toMatch(/^index.html sail2d-\d+.wasm sail2d.html sail2d.js$/);
  expect(gzippedSize(inRepo("dist"))).toBeLessThanOrEqual(109_500);
});

test("it runs under a sub-path and a strict policy, with the wasm served as text", async ({ page, boat, host }) => {
  const policy = { "Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval'" };
  const headers = (path) => (path.endsWith(".wasm") ? { "Content-Type": "text/plain" } : policy);
  const origin = await host((app) =>
    app.use("/club/toys", withHeaders(headers)).use((_, response) => response.sendStatus(404)),
  );
  await expectToSail(boat, `${origin}/club/toys/`);
  await page.getByRole("link", { name: "Open Tutor" }).click();
  await boat.click("First lesson");
  await expect(page).toHaveURL(`${origin}/club/toys/?mode=tutor&lesson=go`);
});

test("the script works from another origin that allows it", async ({ boat, host }) => {
  const origin = await host((app) => app.use(withHeaders(() => ({ "Access-Control-Allow-Origin": "*" }))));
  await expectToSail(boat, hostPage(`<script defer src="${origin}/sail2d.js"></script><sail-2d></sail-2d>`));
});

test("the single file runs from disk, offline, with no other request", async ({ page, boat, context }) => {
  const [file, requests] = [pathToFileURL(inRepo("dist/sail2d.html")).href, []];
  page.on("request", (request) => requests.push(request.url()));
  await context.setOffline(true);
  await expectToSail(boat, file);
  await page.getByRole("link", { name: "Open Tutor" }).click();
  await boat.click("First lesson");
  await expect(boat.part("lesson")).toBeVisible();
  expect(requests.filter((address) => !address.startsWith("data:"))).toEqual([file, `${file}?mode=tutor`]);
});

test("a cached script whose wasm is gone hands over to the new one", async ({ boat, host, messages }) => {
  const stale = readFileSync(inRepo("dist/sail2d.js"), "utf8").replace(/sail2d-\d+\.wasm/, "sail2d-1.wasm");
  const origin = await host((app) =>
    app.get("/sail2d.js", (request, response, next) =>
      request.query.fresh ? next() : response.type("js").send(stale),
    ),
  );
  await expectToSail(boat, origin + hostPage(`${SCRIPT}<sail-2d></sail-2d>`));
  expect(messages.splice(0)).toEqual([expect.stringContaining("404")]);
});

for (const [way, address] of Object.entries({ site: "/", element: hostPage(`${SCRIPT}<sail-2d></sail-2d>`) })) {
  test(`the ${way} shows sea while the wasm loads, and words if it fails`, async ({ page, boat, messages }) => {
    let fail;
    const failed = new Promise((resolve) => {
      fail = resolve;
    });
    await page.route("**/*.wasm", (route) => failed.then(() => route.fulfill({ body: "not wasm" })));
    await page.goto(address, { waitUntil: "domcontentloaded" });
    expect((await boat.picture()).colours(100)).toEqual([SEA]);
    fail();
    await expect(page.getByRole("alert")).toContainText("could not load");
    expect(messages).toEqual([]);
  });
}

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the site says so", async ({ page }) => {
    await page.goto("/");
    expect(await page.locator("noscript p").innerText()).toContain("needs JavaScript");
  });
});
