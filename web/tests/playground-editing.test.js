// Uses the playground's editor, files and tools as a newcomer would.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { countPixels, needs, ROOT, until } from "./harness.js";
import { FIRST_LEVEL, openPlayground } from "./playground-harness.js";

const isPetal = (red, green, blue) => red > 140 && blue > 150 && green < 130;

test("a first visit invites a change of one number, and the running game follows", async (t) => {
  const tab = await openPlayground(t);
  await tab.waitForText(".hint", /Type another number/);
  await tab.waitForText(".focus-hint", /Keys go to the editor/);
  await tab.shot("first");
  const before = countPixels(await tab.screenshot("playground-12-petals"), isPetal);
  await tab.page.keyboard.type("30");
  await tab.waitForCode(/^local petals = 30 /);
  await until(
    "more petals",
    async () => countPixels(await tab.screenshot("playground-30-petals"), isPetal) > 1.8 * before,
  );
  assert.equal(await tab.page.locator(".hint").count(), 0);
  const colorOf = (text) =>
    tab.page
      .getByText(text, { exact: true })
      .first()
      .evaluate((it) => getComputedStyle(it).color);
  assert.equal(new Set(await Promise.all(["local", "30", '"palette"', "Level"].map(colorOf))).size, 4);
});

test("a save keeps the run, and a mistake is marked while the old code plays on", async (t) => {
  const tab = await openPlayground(t);
  const level = (word) => `return Level {\n  map = "rrr", interval = 0.1,\n  on_interval = function() ${word} end,\n}`;
  await tab.evaluateLua("game.add_score(70)");
  await tab.save(level('print("old", game.score)'));
  await tab.waitForText("#log", /old\t70$/);
  await tab.save(level('print("new" game.score)'));
  await tab.waitForText("#problems", /^levels\/01_bloom.lua:3: /);
  await tab.waitForText(".cm-lintRange-error", /on_interval/);
  await tab.waitForText("#list .has-error", /01_bloom/);
  const lines = async () => (await tab.page.locator("#log").innerText()).split("\n").length;
  const before = await lines();
  await until("the old code to print again", async () => (await lines()) > before);
  await tab.shot("mistake");

  await tab.openFile("scripts/game.lua");
  assert.equal(await tab.page.locator(".cm-lintRange-error").count(), 0);
  await tab.page.locator("#problems button").click();
  await tab.waitForText(".cm-activeLine", /on_interval/);
  await tab.save(level("print(game.scoer)"));
  await tab.waitForText("#problems", /:3: .*scoer/);
  await tab.save(level("while true do end"));
  await tab.waitForText("#problems", /:3: .*over a second/);
  await tab.save(level('print("new", game.score)'));
  await tab.waitForText("#log", /new\t70$/);
  assert.equal(await tab.page.locator(".cm-lintRange-error, #problems button").count(), 0);
});

test("keys go to the game or to the editor, and the game plays on meanwhile", async (t) => {
  const tab = await openPlayground(t);
  await tab.save(`return Level { map = "r", interval = 0.1, on_key = function(_, key) print("key", key) end,
    on_interval = function() print("left", input.down "left") end } -- `);
  await tab.tap("a", "Control+Enter", "b");
  await tab.waitForText(".focus-hint", /Keys go to the game/);
  await tab.page.keyboard.down("ArrowLeft");
  await tab.waitForText("#log", /left\ttrue$/);
  await tab.tap("Control+Enter", "c");
  await tab.waitForText("#log", /left\tfalse$/);
  await tab.page.keyboard.up("ArrowLeft");
  await tab.waitForCode(/ -- ac$/);
  const keys = (await tab.page.locator("#log").innerText()).match(/(?<=key\t)\w+/g);
  assert.deepEqual(
    keys.filter((key) => key !== "ctrl"),
    ["b", "left"],
  );
  assert.doesNotMatch(await tab.waitForText(".focus-hint", /Keys go to the editor/), /Keys go to the game/);
});

test("completion and hover text know the API", async (t) => {
  const tab = await openPlayground(t);
  const cases = [
    ["fx.", "burst filter ring shake text"],
    ["return Level { ball = { r", "radius"],
    ["return Level { bricks = { { bou", "bounciness"],
    ["return Level { key = { X = { max", "max_hp"],
    ["return Brick { on_hit = function(self, it) if it then it:", "launch push remove"],
    ["return Sprite { on_tick = function(self) self:", "remove touching"],
    ["for _, each in ipairs(bricks.all()) do each:ne", "neighbors"],
    ["local made, x = 1\nlocal new = paddles.add { w = 9 }\nnew.sk", "skill"],
    ["local wobble = 1\nlocal function f(wobbly) return wob", "wobble wobbly"],
    ['draw.text { x = f(1, 2), align = "', "center left right"],
    ["if game.level.em", "emptied"],
    ["math.sq", "sqrt"],
  ];
  for (const [code, options] of cases) {
    await tab.write(code);
    await tab.page.keyboard.press("Control+Space");
    await tab.waitForText(".cm-completionLabel", new RegExp(`^${options.replaceAll(" ", "\n")}(\n|$)`));
    await tab.page.keyboard.press("Escape");
  }
  await tab.write("return Level {\n  map = 'rrr',\n  ");
  await tab.page.keyboard.type("on_brick_b");
  await tab.waitForText(".cm-completionInfo", /A brick broke/);
  await tab.shot("completion");
  await tab.tap("Tab");
  await tab.page.keyboard.insertText("game.add_score(brick.points)");
  await tab.waitForCode(/on_brick_break = function\(self, brick, ball\)\n {4}game.add_score\(brick.points\)\n {2}end,/);
  await tab.tap("Control+s");
  await tab.page.locator(".cm-line").getByText("game.add_score").hover();
  await tab.waitForText(".cm-tooltip-hover", /add_score\(points: number, source: any\): integer\s+Adds points/);
  await tab.shot("hover");
});

test("each kind of file is added from a template that works, and files are renamed and deleted", async (t) => {
  const tab = await openPlayground(t);
  for (const kind of ["Level", "Rule", "Power-up", "Brick", "Sprite", "Library"]) {
    await tab.click("Add a file");
    await tab.dialog.getByLabel(kind).check();
    if (kind === "Brick") await tab.shot("add");
    await tab.answer(/Add a file/, "Add");
    await tab.waitForText(
      "#path",
      kind === "Level" ? /levels\/02_new/ : new RegExp(`my_${kind.toLowerCase().replace("-", "")}`),
    );
  }
  const all = `game.level.count, rules.my_rule.returns, powerups.kind("my_powerup").duration,
    bricks.add { kind = "my_brick", x = 50, y = 400 }.hp, sprites.add { kind = "my_sprite" }.gravity`;
  assert.match(await tab.evaluateLua(all.replace("\n", "")), /^2\t0\t8(\.0)?\t3(\.0)?\t300(\.0)?$/);
  assert.equal(await tab.evaluateLua('require("my_library").clamp(9, 1, 5)'), "5");

  await tab.openFile("scripts/rules/my_rule.lua");
  await tab.click("Rename");
  for (const [name, message] of [
    ["../<b>", /A name is/],
    ["HUD", /A stock script/],
  ]) {
    await tab.dialog.getByLabel("Name").fill(name);
    await tab.tap("Enter");
    await tab.waitForText(".field-error", message);
  }
  await tab.dialog.getByLabel("Name").fill("rally");
  await tab.tap("Enter");
  await tab.waitForText("#path", /rules\/rally.lua/);
  assert.equal(await tab.evaluateLua("rules.my_rule, rules.rally.returns"), "nil\t0");
  await tab.openFile("scripts/powerups/my_powerup.lua");
  await tab.click("Delete");
  await tab.answer(/Delete scripts\/powerups\/my_powerup.lua\?/, "Cancel");
  await tab.click("Delete");
  await tab.answer(/cannot be undone/, "Delete");
  assert.match(await tab.evaluateLua('pcall(powerups.kind, "my_powerup")'), /^false/);
  await tab.openFile("levels/02_new.lua");
  await tab.click("Play it");
  await tab.waitForText("#log", /^$/);
  await until("the second level", async () => (await tab.evaluateLua("game.level.index")) === "2");
  assert.equal(await tab.page.locator("#problems button").count(), 0);
});

test("a stock script opens for reading, becomes the visitor's on an edit, and can go back", async (t) => {
  const tab = await openPlayground(t);
  const own = () => tab.page.locator("#list > div").getByTitle("scripts/powerups/wide.lua").count();
  await tab.page.getByText("Stock scripts").click();
  await tab.openFile("scripts/powerups/wide.lua");
  await tab.waitForCode(/paddle_width/);
  await tab.waitForText("#code", /This is a stock script/);
  await tab.shot("stock");
  assert.equal(await own(), 0);
  await tab.save("return Powerup { duration = 77 }");
  assert.equal(await own(), 1);
  assert.match(await tab.evaluateLua('powerups.kind("wide").duration'), /^77/);
  await tab.click("Back to stock");
  await tab.answer(/Your version of it will be deleted/, "Back to stock");
  await tab.waitForCode(/paddle_width/);
  assert.doesNotMatch(await tab.evaluateLua('powerups.kind("wide").duration'), /^77/);
});

test("pictures, sounds and scripts are dropped in, and anything else is refused", needs("files"), async (t) => {
  const tab = await openPlayground(t);
  const picture = new PNG({ width: 40, height: 30 });
  picture.data.fill(Buffer.from([0, 255, 255, 255]));
  await tab.drop({ "sky.png": PNG.sync.write(picture) });
  await tab.waitForText("#preview", /40 × 30 px[^]*image = "sky.png"/);
  await tab.shot("picture");
  await tab.click("Add a file");
  await tab.pick("Picture or sound…", join(ROOT, "tests/sounds/mono.ogg"));
  await tab.waitForText("#preview", /sound.play "mono.ogg"/);
  await tab.page.waitForFunction(() => document.querySelector("audio").duration > 0);
  const level =
    'return Level { map = "r", background = "sky.png", interval = 0.1,\n on_interval = function() sound.play "mono" print "played" end }';
  await tab.drop({ "01_bloom.lua": Buffer.from(`\ufeff${level.replace("\n", "\r\n")}`, "utf16le") });
  await tab.answer(/Replace these files\?\s+levels\/01_bloom.lua/, "Replace");
  await tab.waitForCode(/^return Level.*\n on_interval/);
  await tab.waitForText("#log", /played/);
  const isSky = (red, green, blue) => red < 40 && green > 200 && blue > 200;
  assert.ok(countPixels(await tab.screenshot("playground-sky"), isSky) > 100_000);
  await tab.drop({ "<b>film.gif": "GIF89a" });
  await tab.answer(/cannot use "<b>film.gif". It takes PNG/, "Close");
  await tab.drop({ "sky.png": "no picture" });
  await tab.answer(/Replace these files\?\s+assets\/sky.png/, "Replace");
  await tab.waitForText("#problems", /sky.png.*damaged/);
});

test("rewind, the inspector and the bot work", async (t) => {
  const tab = await openPlayground(t);
  await tab.save('return Level { map = "r", on_draw = function() print("tick", game.tick) end }');
  const tick = async () => Number(/(\d+)$/.exec(await tab.waitForText("#log", /tick\t\d+$/))[1]);
  await until("two seconds of play", async () => (await tick()) > 240);
  await tab.tap("Control+Enter", "Escape");
  const reached = Number(await tab.evaluateLua("game.tick"));
  await tab.page.keyboard.down("Backspace");
  await tab.frames(8);
  await tab.page.keyboard.up("Backspace");
  assert.ok(Number(await tab.evaluateLua("game.tick")) < reached);
  const plain = await tab.screenshot("playground-paused");
  await tab.click("Inspect F1");
  await tab.page.getByRole("button", { name: "Inspect", pressed: true }).waitFor();
  assert.notDeepEqual((await tab.screenshot("playground-inspected")).data, plain.data);
  await tab.shot("rewind");
  await tab.save('return Level { map = "r", on_launch = function() print "launched" end }');
  await tab.click("Bot");
  await tab.waitForText("#log", /launched/);
});

test("the keyboard alone reaches everything, and the layout fits a small laptop and a large screen", async (t) => {
  const tab = await openPlayground(t, { viewport: { width: 1024, height: 600 } });
  const focused = () => tab.page.evaluate(() => document.activeElement.id || document.activeElement.title);
  const reached = new Set();
  for (let step = 0; step < 16; step++) {
    // Escape frees Tab in the editor.
    if (await tab.page.locator(".cm-focused").count()) await tab.page.keyboard.press("Escape");
    await tab.page.keyboard.press("Shift+Tab");
    reached.add(await focused());
    if (reached.has("games")) break;
  }
  for (const id of ["delete", "rename", "play-level", FIRST_LEVEL, "add", "share", "download", "open", "games"]) {
    assert.ok(reached.has(id), `${id} is not among ${[...reached]}`);
  }
  await tab.tap("Tab", "Tab", "Tab", "Tab", "Tab", "ArrowDown", "Enter");
  await tab.waitForText("#path", /game.lua/);
  const width = async () => (await tab.page.locator("canvas").boundingBox()).width;
  const before = await width();
  await tab.tap("Escape", "Tab", "ArrowLeft");
  assert.ok((await width()) > before);
  await tab.tap("ArrowRight", "Tab");
  assert.equal(await focused(), "restart");
  for (const size of [
    { width: 1024, height: 600 },
    { width: 1920, height: 1080 },
  ]) {
    await tab.page.setViewportSize(size);
    await tab.frames(2);
    await tab.shot(`${size.width}-wide`);
    for (const part of await tab.page.locator("main button:visible, canvas, #editor, #output").all()) {
      const box = await part.boundingBox();
      assert.ok(box.x + box.width <= size.width && box.y + box.height <= size.height, await part.innerText());
    }
    assert.ok((await width()) > 0.4 * size.width);
  }
});
