// Checks what an exported page draws.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { countPixels, exported, open, packOf, until } from "./harness.js";
import { assertPaused, isBright } from "./player-harness.js";

test("while the WebGL context is lost the game waits, and then every pixel comes back", async (t) => {
  const level = `return Level { rules = {}, paddle = false, interval = 0.02, on_interval = function() print "tick" end,
    build = function() bricks.add { x = 200, y = 300, w = 100, h = 100, color = "#f00" } end,
    on_draw = function() draw.text { x = 500, y = 300, size = 80, text = "Text 점" } end }`;
  const tab = await open(t, exported(packOf({ "levels/1.lua": level })), { flags: "level=1" });
  await tab.waitForLog(/^tick/);
  const before = await tab.screenshot("context-before");
  assert.ok(
    countPixels(before, isBright) > 2000 && countPixels(before, (red, green) => red > 150 && green < 90) > 8000,
  );
  const canvas = tab.page.locator("canvas");
  const extension = await canvas.evaluateHandle((it) => it.getContext("webgl2").getExtension("WEBGL_lose_context"));
  const notice = tab.page.getByText("waits for the graphics card");
  await extension.evaluate((it) => it.loseContext());
  await notice.waitFor();
  await assertPaused(tab);
  await tab.screenshot("context-lost", "body");
  await extension.evaluate((it) => it.restoreContext());
  await notice.waitFor({ state: "hidden" });
  await tab.waitForLog(/^tick/);
  assert.ok((await tab.screenshot("context-restored")).data.equals(before.data));
});

test("the atlas and the canvas stay within a small graphics card's limits", async (t) => {
  const prepare = () => {
    const { prototype } = WebGL2RenderingContext;
    const { getParameter, texImage2D } = prototype;
    window.textureSides = [];
    prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
    prototype.texImage2D = function (...args) {
      window.textureSides.push(args[3]);
      if (args[3] <= 2048) texImage2D.apply(this, args);
    };
  };
  const picture = new PNG({ width: 2400, height: 1200 });
  picture.data.fill(Buffer.from([0, 255, 255, 255]));
  const level = `return Level { rules = {}, paddle = false, background = "sky.png" }`;
  const path = exported(packOf({ "levels/1.lua": level, "assets/sky.png": PNG.sync.write(picture) }));
  const viewport = { width: 1236, height: 500 };
  const tab = await open(t, path, { prepare, flags: "level=1", viewport, deviceScaleFactor: 2 });
  await tab.ready();
  await tab.frames(2);
  assert.equal(await tab.page.locator("canvas").evaluate((canvas) => canvas.width), 2048);
  assert.ok((await tab.page.evaluate(() => Math.max(...window.textureSides))) <= 2048);
  assert.ok(
    countPixels(await tab.screenshot("small-card"), (red, green, blue) => red < 40 && green > 200 && blue > 200) > 1e6,
  );
});

test("bricks that change among still ones are drawn anew", async (t) => {
  const level = `local function add(x, color) return bricks.add { x = x, y = 300, w = 100, h = 100, color = color } end
  return Level { rules = {}, paddle = false, background = "black",
    build = function() for x = 100, 500, 200 do add(x, "#f00") end end,
    on_key = function(_, key)
      if key == "1" then bricks.all()[2].color = "#0f0" end
      if key == "2" then bricks.all()[1]:remove() end
      if key == "3" then add(700, "#0f0") end
    end }`;
  const tab = await open(t, exported(packOf({ "levels/1.lua": level })), { flags: "level=1" });
  await tab.ready();
  for (const [key, wanted] of [
    ["0", "rrr."],
    ["1", "rgr."],
    ["2", ".gr."],
    ["3", ".grg"],
  ]) {
    await tab.tap(key);
    await until(`the bricks to be ${wanted}`, async () => {
      const picture = await tab.screenshot("mended");
      const has = (x, channel) =>
        countPixels(picture, (...color) => color[channel] > 150, [x - 20, 280, x + 20, 320]) > 1500;
      return [100, 300, 500, 700].map((x) => (has(x, 0) ? "r" : has(x, 1) ? "g" : ".")).join("") === wanted;
    });
  }
});

test("text falls back to the browser's fonts", async (t) => {
  const level = `return Level { rules = {}, paddle = false, background = "black", on_draw = function()
    for at, text in ipairs { "점", "수", "🟥" } do draw.text { x = 200 * at, y = 300, size = 100, text = text } end
    draw.text { x = 400, y = 500, size = 30, text = "Score 점수 100 😀 हिन्दी שלום" }
  end }`;
  const tab = await open(t, exported(packOf({ "levels/1.lua": level })), { flags: "level=1" });
  await tab.ready();
  await tab.frames(3);
  const picture = await tab.screenshot("fonts");
  const [first, second] = [200, 400].map((x) => countPixels(picture, isBright, [x - 70, 230, x + 70, 370]));
  // Two missing glyphs would be equal boxes.
  assert.ok(first > 1000 && second > 1000 && Math.abs(first - second) > 100, `${first} and ${second} pixels`);
  assert.ok(countPixels(picture, (red, green) => red > 200 && green < 100, [530, 230, 670, 370]) > 4000);
});
