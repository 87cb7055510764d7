// Exports packs with the real binary, and opens the pages in the browser that `BROWSER` names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { TIMEOUT_MS, until } from "./browsers/common.js";

export { until };

export const ROOT = resolve(import.meta.dirname, "../..");
export const folder = mkdtempSync(join(tmpdir(), "hotbrick-"));
export const BINARY = process.env.HOTBRICK ?? join(ROOT, "target/debug/hotbrick");
/** Desktops set `BROWSER` for their own ends, so any other value means Chromium. */
export const BROWSER = ["firefox", "webkit"].find((name) => name === process.env.BROWSER) ?? "chromium";
const SHOTS = join(ROOT, "target/web/shots", BROWSER === "chromium" ? "" : BROWSER);

// Playwright would wait for a page to load before it takes a picture, and one test looks at a page that is loading.
process.env.PW_TEST_SCREENSHOT_NO_FONTS_READY = "1";

const browser = await import(`./browsers/${BROWSER}.js`);
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Returns a test's options, which skip it with the reason if this browser's driver lacks one of the features. */
export function needs(...features) {
  return { skip: features.map((feature) => browser.LACKS[feature]).find(Boolean) };
}

/** Runs the binary, and returns what it prints. */
export function hotbrick(...args) {
  const env = { ...process.env, HOTBRICK_PLAYERS: join(ROOT, "target/web/players"), XDG_DATA_HOME: folder };
  return execFileSync(BINARY, args, { cwd: folder, env, encoding: "utf8" });
}

export function summaryOf(text) {
  return JSON.parse(text.trim().split("\n").at(-1));
}

let made = 0;

/** Takes a pack's files by path, and returns its folder. */
export function packOf(files) {
  const pack = join(folder, `pack-${++made}`);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(pack, path)), { recursive: true });
    writeFileSync(join(pack, path), text);
  }
  return pack;
}

/** Exports a page, and returns its path. */
export function exported(...args) {
  const page = join(folder, `page-${++made}.html`);
  hotbrick("export", ...args, "--as", "page", "--out", page);
  return page;
}

/** Serves HTML on loopback until the test ends, and returns the address. */
export async function served(test, respond) {
  const server = createServer((request, response) => respond(request, response.setHeader("content-type", "text/html")));
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return new URL(`http://127.0.0.1:${server.address().port}/game.html`);
}

/** Serves a page, and returns its address. The second half waits for `rest`. */
export function hosted(test, path, rest) {
  const bytes = readFileSync(path);
  return served(test, async (_, response) => {
    response.write(bytes.subarray(0, bytes.length >> 1));
    await rest;
    response.end(bytes.subarray(bytes.length >> 1));
  });
}

/** Opens a tab that closes with its test, which fails if the page throws or asks the network for more than `isOnline` needs. */
export async function open(test, path, { flags = "", prepare, context, isOnline, ...options } = {}) {
  const own = context ?? (await browser.newContext({ viewport: { width: 836, height: 600 }, ...options }));
  // A browser that is left open would keep the test's process from ending.
  const page = await own.newPage().catch((error) => own.close().then(() => Promise.reject(error)));
  const address = String(path instanceof URL ? path : pathToFileURL(path));
  const [lines, errors] = [[], []];
  page.setDefaultTimeout(TIMEOUT_MS);
  page.on("console", (message) => lines.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on(
    "request",
    (request) =>
      [address, "data:", "blob:"].some((start) => request.url().startsWith(start)) || errors.push(request.url()),
  );
  test.after(async () => {
    await own.close();
    // Firefox reports a socket as a request, and one that is cut as an error.
    const isOfSocket = (error) => isOnline && /\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}/.test(error);
    assert.deepEqual(
      errors.filter((error) => !isOfSocket(error)),
      [],
    );
  });
  if (prepare) await page.addInitScript(prepare);
  const tab = {
    page,
    lines,
    context: own,
    ready: () => page.waitForSelector("body:has(main):not(:has(#loading-screen))", { state: "attached" }),
    /** Waits for a line of the console, and forgets all up to it. */
    async waitForLog(pattern) {
      const at = await until(
        () => `${pattern} in the console, which ends: ${lines.slice(-5).join("\n")}`,
        () => lines.findIndex((line) => pattern.test(line)) + 1,
      );
      return lines.splice(0, at).at(-1);
    },
    frames: (count) =>
      page.evaluate(async (count) => {
        while (count--) await new Promise(requestAnimationFrame);
      }, count),
    async tap(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await tab.frames(2);
      }
    },
    /** Takes the finger of this number through some steps. Each has a `phase` and a position in the viewport. */
    touch: (finger, ...steps) => browser.touch(page, finger, steps),
    /** Returns the pixels of the game, or of another element. A copy is left in target/web/shots to look at. */
    async screenshot(name, selector = "canvas") {
      return PNG.sync.read(await page.locator(selector).screenshot({ path: join(SHOTS, `${name}.png`) }));
    },
    /** Returns the path of the file that an action downloads. */
    async downloaded(action) {
      const download = await browser.download(page, action);
      const saved = join(folder, `${++made}-${download.name}`);
      await download.saveAs(saved);
      return saved;
    },
  };
  await page.goto(`${address}#${flags}`, { waitUntil: "commit" });
  return tab;
}

/** Counts the pixels of a picture, or of a box in it, that pass a test of their red, green and blue. */
export function countPixels({ data, width, height }, passes, [left, top, right, bottom] = [0, 0, width, height]) {
  let found = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++)
      found += passes(...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)) ? 1 : 0;
  }
  return found;
}
