// Uses the level editor and the console from the playground.
import assert from "node:assert/strict";
import { test } from "node:test";
import { countPixels, exported, packOf, until } from "./harness.js";
import { FIRST_LEVEL, MAP_BRICKS, openPlayground } from "./playground-harness.js";

const levelOf = (row) =>
  `return Level {\n  map = [[\n    ${row}\n  ]],\n  grid = { top = 200, w = 100, h = 100, gap = 0 },\n}`;
const twoLevels = exported(packOf({ "levels/1.lua": levelOf("r..."), "levels/2.lua": levelOf("g...") }), "--edit");

function waitForPaint({ page }, pressed = true) {
  return page.getByRole("button", { name: "Paint", pressed }).waitFor();
}

/** Returns the box around the game's pixels that pass a test, in the page's coordinates. */
async function boxOf(tab, passes) {
  const [{ data, width }, canvas] = [
    await tab.screenshot("playground-tools"),
    await tab.page.locator("canvas").boundingBox(),
  ];
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  // The level editor's bars are above and below this band.
  for (let y = Math.round(canvas.height * 0.1); y < canvas.height * 0.5; y++) {
    for (let x = 0; x < width; x++) {
      if (!passes(...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3))) continue;
      [box.left, box.right] = [Math.min(box.left, canvas.x + x), Math.max(box.right, canvas.x + x)];
      [box.top, box.bottom] = [Math.min(box.top, canvas.y + y), Math.max(box.bottom, canvas.y + y)];
    }
  }
  return box.right > box.left ? box : undefined;
}

const isRed = (red, green, blue) => red > 200 && green < 100 && blue < 120;
const isGreen = (red, green, blue) => red < 100 && green > 190 && blue < 160;

/** Clicks the cell that is so many columns to the right of a brick. */
async function clickBeside(tab, { left, top, right, bottom }, columns) {
  await tab.page.mouse.move(left + (right - left) * (columns + 0.5), (top + bottom) / 2);
  await tab.frames(2);
  await tab.page.mouse.down();
  await tab.frames(2);
  await tab.page.mouse.up();
}

/** Types a line into the open console. */
async function enter(tab, line) {
  await tab.page.locator("#game input:focus").waitFor({ state: "attached" });
  await tab.page.keyboard.type(line);
  await tab.tap("Enter");
}

test("painting a level changes its text, and the level editor adds levels", async (t) => {
  const tab = await openPlayground(t);
  await tab.openFile("scripts/game.lua");
  await tab.tap("F2");
  await waitForPaint(tab);
  await tab.frames(3);
  // The white bricks span the map's 15 columns and its first two rows.
  const { left, top, right, bottom } = await boxOf(tab, (...channels) => Math.min(...channels) > 200);
  const pointAt = (col, row) =>
    tab.page.mouse.move(left + ((right - left) * (col - 0.5)) / 15, top + ((bottom - top) * (row - 0.5)) / 2);
  await pointAt(1, 3);
  await tab.page.mouse.down();
  await pointAt(4, 3);
  await tab.page.mouse.up();
  await tab.waitForText("#path", new RegExp(FIRST_LEVEL));
  await tab.waitForCode(/\n {4}(\w)\1{3}\.{11}\n/);
  await tab.shot("painting");
  await tab.tap("Control+z");
  await tab.waitForCode(/w\n {4}\.{15}\n/);
  await tab.tap("Control+y", "F2");
  await tab.assertPetals(12 + 4);
  await tab.reload();
  assert.equal(await tab.evaluateLua("bricks.count()"), String(MAP_BRICKS + 16));
  await tab.tap("F2", "n");
  await tab.waitForText("#list", /02_new/);
});

test("Paint edits the level that is open, from the button, the game and the list", async (t) => {
  const tab = await openPlayground(t, { path: twoLevels });
  await tab.openFile("levels/2.lua");
  await tab.click("Paint F2");
  await waitForPaint(tab);
  const brick = await until("the green brick", () => boxOf(tab, isGreen));
  await clickBeside(tab, brick, 1);
  await tab.waitForCode(/\n {4}g\w\.\.\n/);
  await tab.openFile("levels/1.lua");
  await tab.frames(3);
  await clickBeside(tab, brick, 2);
  await tab.waitForCode(/\n {4}r\.\w\.\n/);
  await tab.tap("F2");
  await waitForPaint(tab, false);
  await tab.openFile("levels/2.lua");
  await tab.tap("Control+Enter", "F2");
  await clickBeside(tab, brick, 3);
  await tab.waitForCode(/\n {4}g\w\.\w\n/);
});

test("Paint saves again after a typo in the map is mended", async (t) => {
  const tab = await openPlayground(t, { path: twoLevels });
  await tab.click("Paint F2");
  await waitForPaint(tab);
  const brick = await until("the red brick", () => boxOf(tab, isRed));
  await tab.page.locator(".cm-line").getByText("r...").click();
  await tab.tap("End", "Backspace", "?");
  await tab.waitForText("#problems", /\?/);
  await clickBeside(tab, brick, 1);
  await tab.pause();
  await tab.shot("paint-typo");
  await tab.tap("Control+Enter", "End", "Backspace", "b");
  await tab.waitForText("#problems", /^$/);
  await clickBeside(tab, brick, 2);
  await tab.waitForCode(/\n {4}r.\wb\n/);
});

test("Paint shows the bricks that build makes, and its own hints in text that can be read", async (t) => {
  const tab = await openPlayground(t);
  const level = `return Level { map = "r", build = function()
    bricks.add { x = 400, y = 300, w = 300, h = 200, color = "lime" } end }`;
  await tab.save(level);
  await tab.click("Paint F2");
  await waitForPaint(tab);
  const isLime = (red, green, blue) => green > 80 && green > 1.7 * red && green > 1.2 * blue;
  const hasBrick = async () => {
    const picture = await tab.screenshot("playground-built");
    return countPixels(picture, isLime, [0, 0, picture.width, picture.height >> 1]) > 2000;
  };
  await until("the built brick", hasBrick);
  assert.doesNotMatch(await tab.waitForText("#play .focus-hint", /Keys go to Paint/), /rewind/);
  await tab.shot("paint-built");

  // The last line of hints is the lowest run of rows that have light pixels.
  const picture = await tab.screenshot("playground-hints");
  const isLight = (red, green, blue) => red + green + blue > 330;
  const rows = Array.from({ length: picture.height }, (_, y) =>
    countPixels(picture, isLight, [20, y, picture.width - 20, y + 1]),
  );
  const [line] = /1+(?=0*$)/.exec(rows.map((count) => Number(count > 0)).join(""));
  assert.ok(line.length >= 11, `${line.length} pixels`);
  await tab.tap("F2");
  await tab.waitForText("#play .focus-hint", /Keys go to the game/);
});

test("the shapes panel keeps a typed value when the next click goes elsewhere", async (t) => {
  const tab = await openPlayground(t);
  await tab.save(
    'return Level {\n  bricks = {\n    { x = 200, y = 250, w = 120, h = 120, color = "#f2495c" },\n  },\n}',
  );
  await tab.click("Paint F2");
  await waitForPaint(tab);
  const brick = await until("the brick", () => boxOf(tab, isRed));
  await clickBeside(tab, brick, 0);
  const canvas = await tab.page.locator("canvas").boundingBox();
  const row = (at) => [canvas.x + canvas.width - 60, canvas.y + 62 + 16 * at];
  await tab.page.mouse.click(...row(5));
  await tab.frames(3);
  await tab.page.keyboard.type("150");
  await tab.shot("shapes-panel");
  await tab.page.mouse.click(...row(6));
  await tab.waitForCode(/w = 150/);
  await tab.page.keyboard.type("90");
  await tab.click("Paint F2");
  await tab.waitForCode(/h = 90/);
});

test("the console reads a file's locals, and why answers during a loop", async (t) => {
  const tab = await openPlayground(t);
  await tab.save(`local bonus = 7
return Level { map = "r",
  on_key = function(_, key) if key == "k" then game.score = game.tick + bonus end end }`);
  await tab.tap("Control+Enter");
  await until("two seconds of play", async () => Number(await tab.evaluateLua("game.tick")) > 240);
  await tab.tap("k");
  await tab.pause();
  await tab.tap("Escape");
  const scoredAt = Number(await tab.evaluateLua("game.score - bonus"));
  await until("a rewind to well before the key", async () => {
    await tab.page.keyboard.down("Backspace");
    await tab.frames(10);
    await tab.page.keyboard.up("Backspace");
    return Number(await tab.evaluateLua("game.tick")) < scoredAt - 120;
  });
  await tab.tap("F6", "F4");
  await enter(tab, "why game.score");
  await tab.shot("why");
  await enter(tab, 'print("at", game.tick, game.score)');
  const [, at, score] = /at\t(\d+)\t(\d+)/.exec(await tab.waitForText("#log", /at\t\d+\t\d+/));
  assert.ok(Math.abs(at - scoredAt) <= 1 && Number(score) === scoredAt + 7, `${at} ${score} ${scoredAt}`);
});
