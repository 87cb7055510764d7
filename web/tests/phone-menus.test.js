// Works the engine's menus with a finger, on a phone that is upright or sideways.
import assert from "node:assert/strict";
import { test } from "node:test";
import { exported, needs, packOf, until } from "./harness.js";
import { openPhone, PHONES } from "./phone-harness.js";
import { assertPaused, GRACE_FRAMES } from "./player-harness.js";

const levelOf = (number) => `return Level { map = "rrr", interval = 0.1,
  on_start = function() print("start", ${number}, game.difficulty) end,
  on_interval = function() print "playing" end,
  on_key = function(_, _, action) if action == "fire" then print(input.hint "fire") game.score = 70 game.lose() end end }`;
const levels = Array.from({ length: 12 }, (_, at) => [`levels/${at + 10}.lua`, levelOf(at + 1)]);
const page = exported(packOf(Object.fromEntries(levels)));
/** These are the numbers of buttons on each screen. */
const [TITLE, SETTINGS, KEYS, PAUSE, QUESTION, OVER] = [5, 9, 8, 4, 2, 3];

/** Checks that each button can have 44 px to itself inside the canvas. A button's face is smaller than its target. */
async function assertRoomy(phone, name, count) {
  const [buttons, canvas] = [await phone.menuOf(count), await phone.canvasBox()];
  await phone.shot(name);
  buttons.forEach(({ x, y }, at) => {
    const margin = Math.min(x - canvas.x, y - canvas.y, canvas.x + canvas.width - x, canvas.y + canvas.height - y);
    const gaps = buttons.slice(at + 1).map((other) => Math.max(Math.abs(other.x - x), Math.abs(other.y - y)));
    assert.ok(Math.min(2 * margin, ...gaps) > 43.5, `button ${at} of ${name} in ${JSON.stringify(buttons)}`);
  });
  return buttons;
}

function storedSettings(phone) {
  return phone.page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes('"settings"'));
    return JSON.parse(localStorage[key] ?? "{}");
  });
}

async function playing(t, held) {
  const phone = await openPhone(t, page, held);
  await phone.choose(0, TITLE);
  await phone.waitForLog(/^playing/);
  await phone.waitForLog(/^playing/);
  return phone;
}

async function lose(phone) {
  await phone.tap(await phone.inView(400, 400));
  await phone.waitForLog(/^Tap$/);
}

for (const held of Object.keys(PHONES)) {
  test(`${held}, every menu has room for a finger, and Levels turns its pages`, needs("touch"), async (t) => {
    const phone = await openPhone(t, page, held);
    const title = await assertRoomy(phone, "title", TITLE);
    await phone.tap({ ...title[4], y: title[4].y + 21 });
    await phone.tap((await assertRoomy(phone, "settings", SETTINGS))[7]);
    await phone.tap((await assertRoomy(phone, "keys", KEYS))[7]);
    await phone.choose(6, SETTINGS);
    await phone.tap((await assertRoomy(phone, "credits", 2))[1]);
    await phone.tap((await assertRoomy(phone, "licences", 3))[0]);
    await phone.choose(0, 2);
    await phone.choose(8, SETTINGS);
    await phone.tap({ ...title[2], y: title[2].y - 21 });
    // Levels has Back, two arrows and a tile for each level of the page.
    const [back, previous, next, tile] = await assertRoomy(phone, "levels", 3 + 10);
    await phone.tap(next);
    await phone.menuOf(3 + 2);
    await phone.tap(previous);
    await phone.menuOf(3 + 10);
    await phone.down(0, { x: tile.x + 150, y: tile.y });
    await phone.move(0, tile);
    await phone.up(0);
    await phone.menuOf(3 + 2);
    await phone.tap(back);
    await phone.choose(0, TITLE);
    await phone.waitForLog(/^playing/);
    await phone.tap("Pause or back");
    await assertPaused(phone);
    await phone.tap((await assertRoomy(phone, "paused", PAUSE))[0]);
    await lose(phone);
    await phone.nameBox();
    await assertRoomy(phone, "name", 2);
    await phone.tapDone();
    await phone.tap((await assertRoomy(phone, "scores", 1))[0]);
    await assertRoomy(phone, "over", OVER);
  });

  test(`${held}, a setting steps both ways, and a tap is never bound as a key`, needs("touch"), async (t) => {
    const phone = await openPhone(t, page, held);
    await phone.choose(4, TITLE);
    const [volume, , fullscreen, , , , , keys] = await phone.menuOf(SETTINGS);
    const [less, more] = [-0.02, 0.45].map((share) => ({ x: volume.x + share * volume.width, y: volume.y }));
    await phone.tap(less);
    const first = await until("a volume", async () => (await storedSettings(phone)).volume);
    for (const arrow of [less, less, less, more]) await phone.tap(arrow);
    await until("a lower volume", async () => (await storedSettings(phone)).volume === first - 2);

    await phone.tap(keys);
    const [, left, right, , , , , back] = await phone.menuOf(KEYS);
    await phone.tap(left);
    await phone.tap(right);
    // This key would be bound if the tap had left the page waiting for one.
    await phone.page.keyboard.press("j");
    await phone.tap(back);
    await phone.tap(less);
    await until("the settings to be stored", async () => (await storedSettings(phone)).volume === first - 3);
    assert.deepEqual((await storedSettings(phone)).keys ?? {}, {});

    await phone.tap(fullscreen);
    await phone.page.waitForFunction(() => document.fullscreenElement !== null);
    await phone.tap("Fullscreen");
    await phone.page.waitForFunction(() => document.fullscreenElement === null);
  });

  test(`${held}, Rewind and Restart level ask before they forfeit the high score`, needs("touch"), async (t) => {
    const phone = await playing(t, held);
    await phone.tap("Rewind");
    await phone.tap((await assertRoomy(phone, "rewind", QUESTION))[0]);
    await phone.tap("Pause or back");
    await phone.choose(1, PAUSE);
    await phone.choose(0, QUESTION);
    await lose(phone);
    await phone.nameBox();
    await phone.tapDone();
    await phone.choose(0, 1);

    await phone.frames(GRACE_FRAMES);
    await phone.choose(0, OVER);
    await phone.waitForLog(/^start/);
    await phone.waitForLog(/^playing/);
    await phone.tap("Rewind");
    await phone.choose(1, QUESTION);
    await phone.down(0, "Rewind");
    await phone.frames(3);
    await phone.up(0);
    // After a rewind, an export shows the game and no menu, and a tap goes on.
    await phone.menuOf(0);
    await phone.tap(await phone.inView(400, 300));
    await lose(phone);
    await assertRoomy(phone, "forfeited", OVER);
  });
}
