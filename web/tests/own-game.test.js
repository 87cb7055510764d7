// An exported page is the designer's game: it has its icon, its language and its rules, and hides the tools.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { exported, hotbrick, open, packOf } from "./harness.js";

const icon = new PNG({ width: 8, height: 8 });
icon.data.fill(Buffer.from([0, 255, 0, 255]));

const page = exported(
  packOf({
    LICENSE: "Mine <b>and yours</b>",
    "assets/icon.png": PNG.sync.write(icon),
    "scripts/game.lua": `return Game { icon = "icon", rewind = false, theme = { panel = "#102030" },
      options = { { name = "pace", values = { "calm", "wild" } } } }`,
    "levels/1.lua": `return Level { map = "r", on_start = function() print("pace", game.options.pace) end,
      on_key = function(_, key) if key == "e" then oops() end end,
      on_screen = function(_, name)
        if name == "title" and screen.button { x = 400, y = 300, text = "Play" } then screen.play() end
      end }`,
  }),
);

test("a page has the game's icon and theme, and not the engine's name", async (t) => {
  const tab = await open(t, page);
  await tab.ready();
  await tab.frames(3);
  const address = await tab.page.evaluate(() => document.querySelector("link[rel=icon]").href);
  assert.deepEqual(
    [...PNG.sync.read(Buffer.from(address.split(",")[1], "base64")).data.subarray(0, 4)],
    [0, 255, 0, 255],
  );
  assert.match(await tab.page.evaluate(() => document.title), /^pack-\d+$/);
  const bar = await tab.page.evaluate(() => ({
    color: getComputedStyle(document.querySelector("main")).backgroundColor,
    buttons: [...document.querySelectorAll(".bar button:not([hidden], [data-key=f11])")].map((it) => it.ariaLabel),
  }));
  assert.deepEqual(bar, { color: "rgb(16, 32, 48)", buttons: ["Pause or back"] });
});

test("a page takes a language and an option, and offers a recording after an error", async (t) => {
  const tab = await open(t, page, { flags: "language=ko&option=pace=wild" });
  await tab.ready();
  await tab.frames(3);
  await tab.page.mouse.click(400, 300);
  await tab.waitForLog(/^pace\s+wild/);
  await tab.tap("e");
  await tab.waitForLog(/oops/);
  await tab.screenshot("apology", "body");
  const recording = await tab.downloaded(() => tab.page.getByLabel("녹화 파일 내려받기").click());
  assert.throws(() => hotbrick("replay", recording, "--verify"), /levels\/1.lua:2: `oops`/);
});

test("a page shows its licences as text", async (t) => {
  const tab = await open(t, page, { flags: "licenses" });
  await tab.page.waitForSelector("body:has(#licenses):not(:has(#loading-screen))", { state: "attached" });
  const text = await tab.page.evaluate(() => document.querySelector("#licenses").innerText);
  assert.ok(text.startsWith("== LICENSE ==\n\nMine <b>and yours</b>") && text.includes("Emscripten authors"));
});
