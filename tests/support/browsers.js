import { execFileSync } from "node:child_process";

/** @param {string} program */
export const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

/** Playwright's own scale factor is only emulated, so a real one is a flag. */
export const chromiumOptions = (ratio = 1) => ({
  executablePath: onPath("chromium"),
  args: ["--disable-quic", `--force-device-scale-factor=${ratio}`],
});
