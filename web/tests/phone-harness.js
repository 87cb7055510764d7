// Holds a page as a phone's owner would: all input is a finger, or the keyboard that a text box opens.
import { open, until } from "./harness.js";

export const PHONES = { upright: { width: 390, height: 750 }, sideways: { width: 844, height: 390 } };
/** Software rendering is too slow for a real phone's three pixels to a CSS pixel. */
const DENSITY = 1.25;

/** This runs in the page, and keeps the engine's last frame and the quads that were drawn for it. */
function watchEngine() {
  const [{ parse }, { bufferData }] = [JSON, WebGL2RenderingContext.prototype];
  JSON.parse = (...args) => {
    const value = parse(...args);
    if (value?.quads) window.lastFrame = value;
    return value;
  };
  WebGL2RenderingContext.prototype.bufferData = function (target, data, usage) {
    if (usage === this.STREAM_DRAW) window.lastQuads = data.slice().buffer;
    bufferData.call(this, target, data, usage);
  };
}

/**
 * This runs in the page, and finds the engine's buttons by their looks: outlined or shaded boxes that lie over the
 * last veil or bar. `Vertex` in src/render/painter.rs has the layout of the numbers.
 */
function findButtons() {
  const [FLAT, SHADED] = [0, 3];
  const canvas = document.querySelector("canvas").getBoundingClientRect();
  const [floats, words] = [new Float32Array(window.lastQuads), new Uint32Array(window.lastQuads)];
  let found = [];
  for (let at = 0; at < floats.length; at += 40) {
    const x = canvas.left + (canvas.width * (2 + floats[at] + floats[at + 30])) / 4;
    const y = canvas.top + (canvas.height * (2 - floats[at + 1] - floats[at + 31])) / 4;
    const [width, height, , outline] = floats.subarray(at + 5, at + 9).map((half) => (2 * half) / devicePixelRatio);
    const mode = words[at + 9];
    if (mode === FLAT && width >= canvas.width - 1 && y - height / 2 <= canvas.top + 1) found = [];
    const isButton = (mode === SHADED || (mode === FLAT && outline > 0)) && width >= 30 && height >= 30;
    const isNew = !found.some((other) => Math.hypot(other.x - x, other.y - y) < 1);
    if (isButton && isNew) found.push({ x, y, width, height });
  }
  return found;
}

export function middleOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/** `held` is a key of `PHONES`. */
export async function openPhone(t, path, held, { prepare = "", ...options } = {}) {
  const device = { viewport: PHONES[held], hasTouch: true, isMobile: true, deviceScaleFactor: DENSITY };
  const tab = await open(t, path, {
    ...device,
    prepare: `(${watchEngine})(); ${prepare && `(${prepare})()`}`,
    ...options,
  });
  await tab.ready();
  await tab.frames(2);
  const { page } = tab;
  /** A place is a position in the viewport, or the label of one of the page's buttons. */
  const locate = async (place) =>
    typeof place === "string" ? middleOf(await phone.button(place).boundingBox()) : { x: place.x, y: place.y };
  const positions = new Map();
  async function step(finger, phase, place = positions.get(finger)) {
    positions.set(finger, await locate(place));
    await tab.touch(finger, { phase, ...positions.get(finger) });
  }
  const phone = {
    ...tab,
    button: (name) => page.getByRole("button", { name, exact: true }),
    canvasBox: () => page.locator("canvas").boundingBox(),
    lastFrame: () => page.evaluate(() => window.lastFrame),
    shot: (name) => tab.screenshot(`${held}-${name}`, "body"),
    down: (finger, place) => step(finger, "down", place),
    move: (finger, place) => step(finger, "move", place),
    up: (finger) => step(finger, "up"),
    cancel: (finger) => step(finger, "cancel"),
    async tap(place, finger = 9) {
      const at = await locate(place);
      await tab.touch(finger, { phase: "down", ...at }, { phase: "up", ...at });
      await tab.frames(3);
    },
    /** Returns where a point of the game's view is in the viewport. */
    async inView(x, y, [width, height] = [800, 600]) {
      const box = await phone.canvasBox();
      const [middle, scale] = [middleOf(box), Math.min(box.width / width, box.height / height)];
      return { x: middle.x + (x - width / 2) * scale, y: middle.y + (y - height / 2) * scale };
    },
    /** Returns the middles and sizes of the buttons that the engine paints, in the order of their menu. */
    buttons: () => page.evaluate(findButtons),
    /** Waits until the engine shows so many buttons, and returns them. */
    async menuOf(count) {
      let found;
      const isShown = async () => (found = await phone.buttons()).length === count;
      await until(() => `${count} buttons, and not ${JSON.stringify(found)}`, isShown);
      return found;
    },
    /** Taps the item at an index of a menu of so many. */
    choose: async (index, count) => phone.tap((await phone.menuOf(count)).at(index)),
    /** Waits for the box that asks for a name, and returns it. */
    async nameBox() {
      await page.getByLabel("Your name").waitFor();
      return page.getByLabel("Your name");
    },
    tapDone: async () => phone.tap((await phone.buttons())[1]),
  };
  return phone;
}
