import { readFileSync } from "node:fs";
import { inRepo } from "./server.js";

/**
 * The code blocks of one language in a page of the docs.
 * @param {string} page
 * @param {string} language
 */
export function snippets(page, language) {
  const blocks = readFileSync(inRepo(page), "utf8").matchAll(/^```(\w+)\n(.*?)^```$/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}
