import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/**
 * What a visitor downloads from a built site. The single file is another way in, so it does not count.
 * @param {string} folder
 */
export function gzippedSize(folder) {
  const files = readdirSync(folder).filter((name) => name !== "sail2d.html");
  return files.reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name)), { level: 9 }).length, 0);
}
