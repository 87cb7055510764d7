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

/** X does not say when the page has handled an event, so this waits for a frame. */
function settle(page) {
  return page.evaluate(() => new Promise(requestAnimationFrame)).catch(() => undefined);
}

export function realKeyboard(xdotool, page) {
  return {
    keydown: (_progress, _modifiers, _name, key) => xdotool("keydown", keysymOf(key)),
    keyup: (_progress, _modifiers, _name, key) => xdotool("keyup", keysymOf(key)).then(() => settle(page)),
    sendText: (_progress, text) => page.evaluate((text) => document.execCommand("insertText", false, text), text),
  };
}

/** `onScreen` turns a position in the viewport into one on the display. */
export function realMouse(xdotool, page, onScreen) {
  const send = (...args) => xdotool(...args).then(() => settle(page));
  return {
    move: (_progress, x, y) => send("mousemove", ...onScreen(x, y).map(Math.round)),
    down: (_progress, _x, _y, button) => send("mousedown", BUTTONS[button]),
    up: (_progress, _x, _y, button) => send("mouseup", BUTTONS[button]),
    wheel: (_progress, _x, _y, _buttons, _modifiers, _across, down) => send("click", down > 0 ? 5 : 4),
  };
}
