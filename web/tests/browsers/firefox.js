// Drives an unpatched Firefox through WebDriver BiDi.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { copyFile } from "node:fs/promises";
import { firefox } from "playwright-core";
import { internalsOf, startDisplay, TIMEOUT_MS, which } from "./common.js";

export const LACKS = {
  devtools: "only Chromium has the DevTools protocol, which drives input methods, safe areas and cancelled touches",
  sound: "Firefox starts no AudioContext on a machine without a sound card",
  lockedMouse: "Firefox's driver moves a locked mouse to places, and cannot move it by distances",
  twoShifts: "WebDriver takes the two Shift keys for one, and drops the release of the second",
};

// Headless Firefox has no WebGL.
const display = await startDisplay();
const browsers = new Map();

async function launch(hasTouch) {
  // These are bit sets, in which 1 is a coarse pointer, 2 a fine one and 4 one that hovers.
  const pointer = hasTouch ? 1 : 6;
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? which("firefox-esr"),
    headless: false,
    env: display.env,
    firefoxUserPrefs: {
      "ui.primaryPointerCapabilities": pointer,
      "ui.allPointerCapabilities": pointer,
      "dom.w3c_touch_events.enabled": Number(hasTouch),
      "dom.events.testing.asyncClipboard": true,
      // The panel that follows a download would take the next click.
      "browser.download.alwaysOpenPanel": false,
      // A page that is left must end, as in Playwright's Chromium, and not wait in the back-forward cache.
      "browser.sessionhistory.max_total_viewers": 0,
    },
  });
  // Playwright sets the colour scheme with a command that Firefox ESR does not know.
  const session = internalsOf(browser)._browserSession;
  const send = session.send.bind(session);
  session.send = async (method, params) =>
    method === "emulation.setMediaFeaturesOverride" ? {} : send(method, params);
  return browser;
}

/** The kind of pointer is a preference of the whole browser, so phones get a Firefox of their own. */
export async function newContext({ hasTouch = false, ...options }) {
  if (!browsers.has(hasTouch)) browsers.set(hasTouch, await launch(hasTouch));
  // A preference grants the clipboard, for which Firefox has no permission.
  const context = await browsers.get(hasTouch).newContext({ ...options, permissions: undefined });
  return context.on("page", (page) => {
    const activate = page.bringToFront.bind(page);
    page.bringToFront = () => activate().then(() => raise(page));
  });
}

/** Without a window manager an activated window stays covered, and draws no frames. X knows it only by its title. */
async function raise(page) {
  const [title, mark] = [await page.title(), randomUUID()];
  await page.evaluate((mark) => (document.title = mark), mark);
  await display.xdotool("search", "--sync", "--name", mark, "windowraise");
  await page.evaluate((title) => (document.title = title), title);
}

export async function close() {
  for (const browser of browsers.values()) await browser.close();
  display.stop();
}

/** Takes one finger through some steps, each with a `phase` and a position. */
export async function touch(page, id, steps) {
  const session = internalsOf(page).delegate._session;
  const actions = steps.flatMap(({ phase, x, y }) => {
    const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
    return { down: [move, { type: "pointerDown", button: 0 }], move, up: { type: "pointerUp", button: 0 } }[phase];
  });
  const finger = { type: "pointer", id: `finger ${id}`, parameters: { pointerType: "touch" }, actions };
  await session.send("input.performActions", { context: session.sessionId, actions: [finger] });
}

/** Playwright ignores Firefox's events for a download that is no navigation, such as that of a blob. */
export async function download(page, action) {
  const [session, signal] = [internalsOf(page).delegate._session, AbortSignal.timeout(TIMEOUT_MS)];
  const events = ["downloadWillBegin", "downloadEnd"].map((name) =>
    once(session, `browsingContext.${name}`, { signal }),
  );
  const [[began], [ended]] = await Promise.all([...events, action()]);
  return { name: began.suggestedFilename, saveAs: (path) => copyFile(ended.filepath, path) };
}
