// Stands in for Playwright's keyboard and mouse, which in WebKit's inspector would only send events by script.

const KEYSYMS = {
  Enter: "Return",
  NumpadEnter: "KP_Enter",
  Backspace: "BackSpace",
  PageUp: "Prior",
  PageDown: "Next",
  ShiftLeft: "Shift_L",
  ShiftRight: "Shift_R",
  ControlLeft: "Control_L",
  AltLeft: "Alt_L",
  MetaLeft: "Super_L",
};
/** xdotool would hold the left Shift key to reach the right one, so that goes by its key code. */
const KEY_CODES = { Shift_R: 62 };
const BUTTONS = { left: 1, middle: 2, right: 3 };

function keysymOf({ code, key }) {
  // The keysym of a Latin-1 character is its code point.
  const keysym = KEYSYMS[code] ?? (key.length === 1 ? `0x${key.charCodeAt(0).toString(16)}` : key.replace("Arrow", ""));
  return KEY_CODES[keysym] ?? keysym;
}

/** This runs in the page. X does not say when an event has been handled, so the page counts them. */
export function countInput() {
  window.handled = { keyup: 0, pointerdown: 0, pointerup: 0, pointermove: 0, wheel: 0 };
  for (const type of Object.keys(window.handled)) addEventListener(type, () => window.handled[type]++, true);
}

/** Waits for an event since the last call, but not for long, since an iframe or the browser may have taken it. */
function settle(page, type) {
  const wait = async (type) => {
    const deadline = Date.now() + (window.frames.length > 0 ? 200 : 1500);
    while (!window.handled?.[type] && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 5));
    if (window.handled) window.handled[type] = 0;
  };
  // The event may have closed the page.
  return page.evaluate(wait, type).catch(() => undefined);
}

export function realKeyboard(xdotool, page) {
  return {
    keydown: (_progress, _modifiers, _name, key) => xdotool("keydown", keysymOf(key)),
    keyup: (_progress, _modifiers, _name, key) => xdotool("keyup", keysymOf(key)).then(() => settle(page, "keyup")),
    sendText: (_progress, text) => page.evaluate((text) => document.execCommand("insertText", false, text), text),
  };
}

/** `onScreen` turns a position in the viewport into one on the display. */
export function realMouse(xdotool, page, onScreen) {
  // Playwright sends a click's move, press and release without waiting, and three xdotools would race.
  let last = Promise.resolve();
  const send = (type, ...args) => (last = last.then(() => xdotool(...args)).then(() => settle(page, type)));
  return {
    move: (_progress, x, y) => send("pointermove", "mousemove", ...onScreen(x, y).map(Math.round)),
    down: (_progress, _x, _y, button) => send("pointerdown", "mousedown", BUTTONS[button]),
    up: (_progress, _x, _y, button) => send("pointerup", "mouseup", BUTTONS[button]),
    wheel: (_progress, _x, _y, _buttons, _modifiers, _across, down) => send("wheel", "click", down > 0 ? 5 : 4),
  };
}
