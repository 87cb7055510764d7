// Types into the playground's editor key by key.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { exported, packOf, ROOT, until } from "./harness.js";
import { openPlayground } from "./playground-harness.js";

/** Replaces the open file by typing. */
async function retype(tab, text) {
  await tab.tap("Control+a", "Delete");
  await tab.type(text);
}

test("Enter ends the line unless a completion is wanted", async (t) => {
  const tab = await openPlayground(t);
  for (const line of [
    'local name = "Bloom"',
    "local name = 'Bloom'",
    'local text = "a" ..',
    "local text = a..",
    "local ball",
    "local x, brick",
    "local function ma",
    "local half = 1.",
    'brick.drops = "wide"',
    "goto ne",
  ]) {
    await retype(tab, `${line}\n`);
    assert.equal((await tab.code()).replace(/ +$/, ""), `${line}\n`);
  }
  await retype(tab, "game.add_sc");
  await tab.waitForText(".cm-completionLabel", /^add_score/);
  await tab.type("\n");
  assert.equal(await tab.code(), "game.add_score");
});

test("Enter in a map lines up the next row", async (t) => {
  const tab = await openPlayground(t);
  await retype(tab, "return Level {\nmap = [[\nrrr\ng.g");
  assert.equal(await tab.code(), "return Level {\n  map = [[\n    rrr\n    g.g\n  ]]\n}");
  await tab.write("return Level {\n  map = [[\n\t\tend\n  ]],\n}");
  await tab.tap("Control+Home", "ArrowDown", "ArrowDown", "End");
  await tab.type("\nend\nbbb");
  assert.match(await tab.code(), /\n {8}end\n {8}bbb\n {2}]],/);
  await tab.tap("Control+Home", "ArrowDown", "End");
  await tab.type("\nyyy");
  assert.match(await tab.code(), /\[\[\n {8}yyy\n/);
});

test("the names of power-ups, colours, kinds, pictures and sounds are completed", async (t) => {
  const pack = packOf({
    "levels/1.lua": 'return Level { map = "r" }',
    "scripts/bricks/jelly.lua": "return Brick {}",
    "scripts/sprites/jet.lua": "return Sprite {}",
    "scripts/powerups/wider.lua": "return Powerup {}",
    "assets/art/blue sky.png": PNG.sync.write(new PNG({ width: 2, height: 2 })),
    "assets/boom.ogg": readFileSync(join(ROOT, "tests/sounds/mono.ogg")),
  });
  const tab = await openPlayground(t, { path: exported(pack, "--edit") });
  for (const [before, typed, options, result] of [
    ["return Brick { ", 'drops = "wid', "wide\nwider", 'drops = "wide"'],
    ["return Brick { ", 'color = "orch', "orchid\n[^]*", 'color = "orchid"'],
    ["local it = f() it.", "color = 'tomat", "tomato", "color = 'tomato'"],
    ["bricks.add { ", 'kind = "je', "jelly", 'kind = "jelly"'],
    ["sprites.add { ", 'kind = "je', "jet", 'kind = "jet"'],
    ["return Level { key = { ", 'X = "je', "jelly", 'X = "jelly"'],
    ["return Sprite { ", 'image = "art/blue s', "art/blue sky.png", 'image = "art/blue sky.png"'],
    ["", 'sound.play "', "boom.ogg", 'sound.play "boom.ogg"'],
    ["", 'sound.play("b', "boom.ogg", 'sound.play("boom.ogg")'],
    ["", 'powerups.grant "las', "laser", 'powerups.grant "laser"'],
    ["return Level { without = { ", '"sco', "scoring", '"scoring"'],
    ["", 'require "pale', "palette", 'require "palette"'],
    ['local palette = require "palette" x = ', "palette.sky.pl", "plum", "palette.sky.plum"],
  ]) {
    await tab.tap("Control+a", "Delete");
    await tab.write(before);
    await tab.type(typed);
    await tab.waitForText(".cm-completionLabel", new RegExp(`^${options}$`));
    if (typed.includes("orch")) await tab.shot("color-names");
    await tab.type("\n");
    assert.equal(await tab.code(), before + result);
  }
  await tab.write('return Brick { drops = "laser" }');
  await tab.tap(...Array(6).fill("ArrowLeft"), "Backspace", "Backspace", "s", "h");
  await tab.page.locator(".cm-completionLabel").getByText("shield").click();
  assert.equal(await tab.code(), 'return Brick { drops = "shield" }');
});

test("an error in a stock library marks the line that called it, and shows its locals", async (t) => {
  const tab = await openPlayground(t);
  await tab.write(
    'local scenery = require "scenery"\nreturn Level {\n  map = "r",\n  on_draw = function()\n\n  end,\n}',
  );
  await tab.tap("ArrowUp", "ArrowUp");
  await tab.type("scenery.glow(123, 45)");
  await tab.waitForText("#problems", /^stock:scripts\/lib\/scenery.lua:\d+: [^]*called from levels\/01_bloom.lua:5/);
  await tab.waitForText(".cm-lintRange-error", /^scenery.glow\(123, 45\)$/);
  await tab.waitForText("#problems .locals", /x = 123/);
  await tab.shot("stock-error");
  await tab.openFile("scripts/game.lua");
  await tab.page.locator("#problems button").click();
  await tab.waitForText(".cm-activeLine", /scenery.glow/);
  await tab.tap("ArrowLeft");
  await tab.type(', 50, "red"');
  await until("the mark to go", async () => (await tab.page.locator(".cm-lintRange-error").count()) === 0);
});
