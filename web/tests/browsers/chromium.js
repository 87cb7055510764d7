// Drives Chromium through the DevTools protocol.
import { chromium } from "playwright-core";
import { which } from "./common.js";

export const LACKS = {};

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? which("chromium"),
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
  // Chromium's sandbox does not start for root.
  chromiumSandbox: process.getuid?.() !== 0,
});

export const newContext = (options) => browser.newContext(options);
export const close = () => browser.close();

const TYPES = { down: "touchStart", move: "touchMove", up: "touchEnd", cancel: "touchCancel" };
const sessions = new WeakMap();

/** Takes one finger through some steps, each with a `phase` and a position. */
export async function touch(page, id, steps) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  // The steps are sent together, since waiting for a slow frame would turn a tap into a hold.
  const sending = steps.map(({ phase, x, y }) => {
    const touchPoints = phase === "cancel" ? [] : [{ id, x, y }];
    return sessions.get(page).send("Input.dispatchTouchEvent", { type: TYPES[phase], touchPoints });
  });
  await Promise.all(sending);
}

/** Returns the name and a way to save the file that an action downloads. */
export async function download(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), saveAs: (path) => download.saveAs(path) };
}
