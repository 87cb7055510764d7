// Enters a high score's name and a console's line with a keyboard, an input method, a phone and a gamepad.
import assert from "node:assert/strict";
import { test } from "node:test";
import { exported, needs, open, packOf, until } from "./harness.js";
import { middleOf, openPhone, PHONES } from "./phone-harness.js";
import { GRACE_FRAMES } from "./player-harness.js";

const level = `return Level { map = "r", on_start = function() print "started" end,
  on_key = function(_, _, action) if action == "fire" then game.score = 70 game.lose() end end }`;
const page = exported(packOf({ "levels/1.lua": level }));

async function assertStoredName(tab, name) {
  let stored;
  const read = () => tab.page.evaluate(() => Object.values(localStorage).join());
  await until(
    () => `${name} in ${stored}`,
    async () => /"name":\s*"(.*?)"/.exec((stored = await read()))?.[1] === name,
  );
}

const hasFocus = (input) => input.evaluate((it) => it === document.activeElement);

/** Loses a game with a high score, on a desktop. */
async function asked(t, { before, ...options } = {}) {
  const tab = await open(t, page, options);
  await tab.ready();
  await tab.tap("Enter");
  await before?.(tab);
  await tab.tap("Space");
  const input = tab.page.getByLabel("Your name");
  await until("the focus", () => hasFocus(input));
  return { ...tab, input };
}

async function askedOnPhone(t, held) {
  const phone = await openPhone(t, page, held);
  await phone.choose(0, 5);
  await phone.tap(await phone.inView(400, 400));
  const input = await phone.nameBox();
  assert.ok(!(await hasFocus(input)));
  await phone.tap(middleOf(await input.boundingBox()));
  await until("the focus", () => hasFocus(input));
  return { ...phone, input };
}

test("a name is typed and edited at once, and neither a held key nor a click spoils it", async (t) => {
  const tab = await asked(t, { before: (tab) => tab.page.keyboard.down("a") });
  const { keyboard } = tab.page;
  // A second press without a release is a repeat.
  for (let repeat = 0; repeat < 3; repeat++) await keyboard.down("a");
  await keyboard.up("a");
  await keyboard.type("Ad Lx");
  await tab.input.click();
  await tab.tap("Backspace", "ArrowLeft", "ArrowLeft", "a");
  assert.equal(await tab.input.inputValue(), "Ada L");
  await tab.tap("End");
  await keyboard.type("ovelace of Ockham");
  await tab.screenshot("name");
  await tab.tap("Enter");
  await assertStoredName(tab, "Ada Lovelace o");
  await tab.input.waitFor({ state: "hidden" });
  tab.lines.length = 0;
  await tab.tap("Enter");
  await tab.frames(GRACE_FRAMES);
  await tab.tap("Enter");
  await tab.waitForLog(/^started/);
});

test("a gamepad spells a name on the screen, and the keyboard carries on from it", async (t) => {
  const prepare = () => {
    window.pad = { index: 0, mapping: "standard", axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [window.pad];
  };
  const tab = await asked(t, { prepare });
  const [A, B, DOWN, RIGHT] = [0, 1, 13, 15];
  for (const button of [DOWN, RIGHT, A, RIGHT, A, A, B].flatMap((button) => [button, -1])) {
    const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: at === button }));
    await tab.page.evaluate((buttons) => (window.pad.buttons = buttons), buttons);
    await tab.frames(2);
  }
  await tab.screenshot("name-grid");
  await tab.tap("e", "Enter");
  await assertStoredName(tab, "ABe");
});

for (const [held, screen] of Object.entries(PHONES)) {
  test(`${held}, a tap on the name box lets the keyboard type, and Done enters it`, needs("touch"), async (t) => {
    const phone = await askedOnPhone(t, held);
    const [[painted], box] = [await phone.buttons(), await phone.input.boundingBox()];
    assert.ok(Math.hypot(middleOf(box).x - painted.x, middleOf(box).y - painted.y, box.width - painted.width) < 1);
    assert.ok(box.height >= 44 && box.y + box.height < screen.height / 2, "a keyboard would cover the box");
    assert.equal(await phone.input.getAttribute("enterkeyhint"), "done");
    await phone.page.keyboard.type("Bo bx");
    await phone.page.keyboard.press("Backspace");
    await phone.frames(3);
    await phone.shot("name-typed");
    await phone.tapDone();
    await assertStoredName(phone, "Bo b");
  });

  test(`${held}, Done keeps the part of a name that is still being composed`, needs("touch", "devtools"), async (t) => {
    const phone = await askedOnPhone(t, held);
    const session = await phone.context.newCDPSession(phone.page);
    await phone.page.keyboard.insertText("김");
    for (const text of ["ㅁ", "미", "민"]) {
      await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await phone.frames(2);
    }
    const enter = { type: "rawKeyDown", key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 };
    await session.send("Input.dispatchKeyEvent", enter);
    await phone.frames(2);
    assert.equal((await phone.lastFrame()).textBox?.text, "김민");
    await phone.tapDone();
    await assertStoredName(phone, "김민");
  });
}

test("the console takes Backspace from a keyboard that does not name its keys", needs("devtools"), async (t) => {
  const phone = await openPhone(t, page, "upright", { flags: "tools&level=1" });
  const { keyboard } = phone.page;
  const session = await phone.context.newCDPSession(phone.page);
  await keyboard.press("F4");
  await phone.frames(2);
  for (const letter of "print(123xy") await keyboard.insertText(letter);
  const backspace = { type: "keyDown", key: "Unidentified", windowsVirtualKeyCode: 229, commands: ["deleteBackward"] };
  for (let count = 0; count < 2; count++) await session.send("Input.dispatchKeyEvent", backspace);
  await keyboard.press("Backspace");
  await keyboard.type(")\n");
  await phone.waitForLog(/^12$/);
});
