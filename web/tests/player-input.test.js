// Plays exported pages with a keyboard, a mouse and a gamepad.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { countPixels, exported, needs, open, packOf, served } from "./harness.js";
import { assertPaused, isBright, LOGGING_LEVEL, playing } from "./player-harness.js";

test("the keys and the mouse play, and the designer's keys are off", async (t) => {
  const tab = await playing(t);
  await tab.page.keyboard.down("ArrowLeft");
  await tab.waitForLog(/^paddle\t55$/);
  await tab.page.keyboard.up("ArrowLeft");
  await tab.page.mouse.move(600, 400, { steps: 3 });
  await tab.waitForLog(/^paddle\t600$/);
  await tab.page.mouse.click(600, 400);
  await tab.waitForLog(/^launched/);
  await tab.tap("F4", "Shift+Digit4");
  await tab.waitForLog(/^key\t4$/);
  assert.ok(countPixels(await tab.screenshot("playing"), isBright) > 1000);
});

test("with #tools the console takes text, also from an input method", async (t) => {
  const tab = await playing(t, { flags: "tools" });
  await tab.tap("F4");
  await tab.page.keyboard.type('print("');
  await tab.page.keyboard.insertText("점수");
  await tab.page.keyboard.type('")\n');
  await tab.waitForLog(/^점수$/);
});

test("a gamepad plays, and one without the standard mapping only steers and fires", async (t) => {
  const prepare = () => {
    window.pad = { index: 0, mapping: "", axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [window.pad, null];
  };
  const tab = await playing(t, { prepare });
  const hold = (mapping, x, ...held) => {
    const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: held.includes(at) }));
    return tab.page.evaluate((state) => Object.assign(window.pad, state), { mapping, axes: [x, 0], buttons });
  };
  // On a standard gamepad, these would rewind, pause and steer left.
  await hold("", 1, 8, 9, 14);
  await tab.waitForLog(/^paddle\t745$/);
  await hold("", 0, 0);
  await tab.waitForLog(/^launched/);
  await hold("standard", 0, 14);
  await tab.waitForLog(/^paddle\t55$/);
  await hold("standard", 0, 9);
  await assertPaused(tab);
});

test("two keys of one name are down until both are up", needs("twoShifts"), async (t) => {
  const level = `return Level { map = "r", on_draw = function() print(input.down "shift", input.down "return") end }`;
  const path = exported(packOf({ "levels/1.lua": level }));
  async function assertDown(tab, wanted) {
    await tab.frames(3);
    tab.lines.length = 0;
    assert.equal(await tab.waitForLog(/^(true|false)/), wanted);
  }
  const tab = await open(t, path, { flags: "level=1" });
  await tab.ready();
  const { keyboard } = tab.page;
  for (const key of ["ShiftLeft", "ShiftRight", "Enter", "NumpadEnter"]) await keyboard.down(key);
  for (const key of ["ShiftLeft", "NumpadEnter"]) await keyboard.up(key);
  await assertDown(tab, "true\ttrue");
  await keyboard.up("ShiftRight");
  await assertDown(tab, "false\ttrue");
  await keyboard.up("Enter");
  await assertDown(tab, "false\tfalse");

  // Windows reports one release for both Shift keys.
  await tab.page.evaluate(() => Object.defineProperty(navigator, "userAgent", { value: "(Windows NT 10.0)" }));
  for (const key of ["ShiftLeft", "ShiftRight"]) await keyboard.down(key);
  await assertDown(tab, "true\tfalse");
  await keyboard.up("ShiftRight");
  await assertDown(tab, "false\tfalse");
});

test(
  "the Enter that confirms a composition in Safari does not run the console's line",
  needs("devtools"),
  async (t) => {
    const tab = await playing(t, { flags: "tools" });
    await tab.tap("F4");
    await tab.page.keyboard.type('print("');
    const session = await tab.context.newCDPSession(tab.page);
    await session.send("Input.imeSetComposition", { text: "점", selectionStart: 1, selectionEnd: 1 });
    await tab.page.keyboard.insertText("점");
    await session.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Enter",
      code: "Enter",
      windowsVirtualKeyCode: 229,
    });
    await tab.page.keyboard.type('!")\n');
    await tab.waitForLog(/^점!$/);
  },
);

/** Starts a game in an iframe that lies 200 pixels from the left, and clicks it. */
async function embedded(t, sandbox) {
  const level = LOGGING_LEVEL.replace("+ 0.5))", '+ 0.5), input.down "mouse_left")');
  const game = readFileSync(exported(packOf({ "levels/1.lua": level })));
  const frame = `<iframe src="game.html?inner#level=1" sandbox="${sandbox}" width=836 height=600 style="border: 0">`;
  const outer = `<body style="margin: 0; padding: 50px 200px">${frame}</iframe>`;
  const address = await served(t, (request, response) => response.end(request.url.includes("?") ? game : outer));
  const tab = await open(t, address, { viewport: { width: 1260, height: 720 } });
  await tab.waitForLog(/^paddle/);
  await tab.page.mouse.click(700, 400);
  await tab.waitForLog(/^launched/);
  return tab;
}

test("in an iframe, the mouse steers on beyond the frame, until the game pauses", needs("lockedMouse"), async (t) => {
  const tab = await embedded(t, "allow-scripts allow-same-origin allow-pointer-lock");
  const [, frame] = tab.page.frames();
  const locked = (wanted) => frame.waitForFunction((wanted) => !!document.pointerLockElement === wanted, wanted);
  await locked(true);
  await tab.page.mouse.move(700, 700);
  await tab.page.mouse.move(400, 700);
  await tab.waitForLog(/^paddle\t200\t/);
  // This is all that a page sees of the Escape that breaks the lock.
  await frame.evaluate(() => document.exitPointerLock());
  await assertPaused(tab);
  await tab.tap("Enter");
  await locked(true);
  await tab.tap("Escape");
  await locked(false);
});

test("in an iframe that may not lock the mouse, the paddle follows it out, and its button comes up", async (t) => {
  const tab = await embedded(t, "allow-scripts allow-same-origin");
  const { mouse } = tab.page;
  for (const [outside, wall] of [
    [1200, 745],
    [40, 55],
  ]) {
    await mouse.move(500, 400, { steps: 3 });
    await tab.waitForLog(/^paddle\t300\t/);
    await mouse.move(outside, 400);
    await tab.waitForLog(new RegExp(`^paddle\t${wall}\t`));
  }
  await mouse.move(500, 400);
  await mouse.down();
  await tab.waitForLog(/^paddle\t300\ttrue$/);
  await mouse.move(1200, 400);
  await mouse.up();
  await tab.waitForLog(/^paddle\t745\tfalse$/);
});
