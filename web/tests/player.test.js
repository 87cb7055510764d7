// Plays exported pages as a player would.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { countPixels, exported, hosted, open, packOf, served, until } from "./harness.js";
import { releasedStorage } from "./released.js";

const LOGGING_LEVEL = `return Level { map = "rrr", interval = 0.1,
  on_start = function() game.saved.games = (game.saved.games or 0) + 1 print("game", game.saved.games, game.high_score) end,
  on_interval = function() print("paddle", math.floor(paddle.x + 0.5)) end,
  on_launch = function() print "launched" end,
  on_key = function(_, key)
    print("key", key)
    if key == "l" then game.score = 70 game.lose() end
    if key == "t" then sound.tone { freq = 440, duration = 1, wave = "square" } end
  end }`;
const loggingPage = exported(packOf({ "levels/1.lua": LOGGING_LEVEL }));
const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const isBright = (red, green, blue) => red + green + blue > 500;

async function playing(t, options) {
  const tab = await open(t, loggingPage, options);
  await tab.ready();
  await tab.tap("Enter");
  await tab.waitForLog(/^paddle/);
  return tab;
}

async function assertPaused(tab) {
  await tab.frames(3);
  tab.lines.length = 0;
  await tab.frames(25);
  assert.deepEqual(tab.lines, []);
}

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

test("from a host it shows its progress while it loads, and then plays", async (t) => {
  let sendRest;
  const tab = await open(t, await hosted(t, loggingPage, new Promise((resolve) => (sendRest = resolve))));
  const share = () => tab.page.getByRole("progressbar").evaluate((bar) => bar.position);
  await until("a third of the page", async () => (await share()) > 0.33);
  assert.ok((await share()) < 0.6);
  await tab.screenshot("loading", "body");
  sendRest();
  await tab.ready();
  await tab.tap("Enter");
  await tab.waitForLog(/^paddle/);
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

test("two keys of one name are down until both are up", async (t) => {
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

test("the Enter that confirms a composition in Safari does not run the console's line", async (t) => {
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
});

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

test("in an iframe, the mouse steers on beyond the frame, until the game pauses", async (t) => {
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

test("a tone reaches the speakers at its pitch", async (t) => {
  const prepare = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.samples = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      window.samples.push(...this.buffer.getChannelData(0));
      start.call(this, when);
    };
  };
  const level = LOGGING_LEVEL.replace('map = "rrr"', "rules = {}");
  const tab = await open(t, exported(packOf({ "levels/1.lua": level })), { prepare, flags: "level=1" });
  await tab.ready();
  await tab.tap("x", "x", "t");
  const waitForLog = await until("samples", async () => {
    const samples = await tab.page.evaluate(() => window.samples.slice(window.samples.findIndex((it) => it > 0.05)));
    return samples.length > 11_025 && samples.slice(0, 11_025);
  });
  const rises = waitForLog.filter((sample, at) => sample > 0.02 && waitForLog[at - 1] <= 0.02).length;
  assert.ok(Math.abs(rises - 110) <= 2, `${rises} waves in a quarter of a second`);
});

test("scores, saved data and settings outlast a reload", async (t) => {
  const tab = await playing(t);
  await tab.tap("l");
  await tab.page.reload();
  await tab.ready();
  await tab.tap("ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "Enter", "j");
  await tab.screenshot("keys");
  await tab.page.reload();
  await tab.ready();
  await tab.tap("Enter");
  await tab.waitForLog(/^game\t2\t70$/);
  await tab.page.keyboard.down("j");
  await tab.waitForLog(/^paddle\t745$/);
});

test("pages of one title keep their data apart, and each gets a copy of what version 0.1 stored", async (t) => {
  const settings = 'return Game { title = "Twin", title_screen = false }';
  const [first, second] = [1, 2].map(() => packOf({ "levels/1.lua": LOGGING_LEVEL, "scripts/game.lua": settings }));
  const stored = releasedStorage("Twin", { "/game.hotbrick": { saved: { games: 4 }, score: 30 } });
  const tab = await open(t, exported(first), { flags: "ticks=1" });
  await tab.page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  async function play(pack, wanted) {
    const next = await open(t, exported(pack), { context: tab.context });
    assert.equal(await next.waitForLog(/^game/), wanted);
    await next.ready();
    await next.tap("l");
    await next.page.close();
  }
  await play(first, "game\t5\t30");
  const script = join(first, "scripts/game.lua");
  writeFileSync(script, readFileSync(script, "utf8").replace("Twin", "Renamed"));
  await play(first, "game\t6\t70");
  await play(second, "game\t5\t30");
  assert.deepEqual(
    await tab.page.evaluate((keys) => keys.map((key) => localStorage[key]), Object.keys(stored)),
    Object.values(stored),
  );
});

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

test("it plays where storage is refused", async (t) => {
  const prepare = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("no", "SecurityError");
      },
    });
  const tab = await playing(t, { prepare });
  await tab.tap("Space");
  await tab.waitForLog(/^launched/);
});

test("it pauses when it is hidden, and goes fullscreen", async (t) => {
  const tab = await playing(t);
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await assertPaused(tab);
  await tab.page.getByLabel("Fullscreen").click();
  await tab.page.waitForFunction(() => document.fullscreenElement !== null);
});

for (const [name, viewport, rowHeight] of [
  ["upright", { width: 390, height: 760 }, 65],
  ["sideways", { width: 760, height: 360 }, 38],
]) {
  test(`on a phone held ${name}, a finger steers, a tap fires and the menus can be reached`, async (t) => {
    const tab = await open(t, loggingPage, { ...PHONE, viewport });
    await tab.ready();
    const box = await tab.page.locator("canvas").boundingBox();
    const scale = Math.min(box.width / 800, box.height / 600);
    /** This takes a position from the middle of the picture, in the field's pixels. */
    const at = (x, y) => ({ x: box.width / 2 + x * scale, y: box.height / 2 + y * scale });
    async function touch(x, y) {
      await tab.page.touchscreen.tap(at(x, y).x, at(x, y).y);
      await tab.frames(3);
    }
    assert.equal((await tab.screenshot(`${name}-title`)).width, 2 * box.width);
    assert.equal(await tab.page.locator("canvas").evaluate((canvas) => canvas.width), 2 * box.width);
    await touch(0, -10 + 4 * rowHeight);
    await tab.screenshot(`${name}-settings`, "body");
    for (const isOn of [true, false]) {
      await touch(0, -120 + 2 * rowHeight);
      await tab.page.waitForFunction((isOn) => (document.fullscreenElement !== null) === isOn, isOn);
    }
    await tab.page.getByLabel("Pause or back").tap();
    await touch(0, -10);
    await tab.waitForLog(/^paddle\t400$/);
    const fingers = await tab.context.newCDPSession(tab.page);
    const finger = (type, ...touchPoints) => fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
    await finger("touchStart", at(0, 250));
    await finger("touchMove", at(-200, 250));
    await tab.waitForLog(/^paddle\t(199|200|201)$/);
    await finger("touchEnd");
    await tab.frames(3);
    assert.ok(!tab.lines.includes("launched"));
    await touch(-200, 250);
    await tab.waitForLog(/^launched/);
    await tab.page.getByLabel("Pause or back").tap();
    await assertPaused(tab);
    await tab.screenshot(`${name}-paused`, "body");
  });
}

test("on a phone, a game without a paddle gets keys", async (t) => {
  const path = exported(packOf({ "levels/1.lua": LOGGING_LEVEL.replace('map = "rrr"', "rules = {}, paddle = false") }));
  const tab = await open(t, path, { ...PHONE, viewport: { width: 390, height: 760 }, flags: "level=1" });
  await tab.page.getByLabel("Up", { exact: true }).tap();
  await tab.waitForLog(/^key\tup$/);
  await tab.screenshot("arrows", "body");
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

for (const [name, code, message] of [
  ["an endless loop", "while true do pcall(function() while true do end end) end", /over a second/],
  ["runaway memory", 'local t, s = {}, ("x"):rep(1e6) while true do t[#t + 1] = s .. #t end', /more memory/],
  ["a recursion", 'local function f() return (("x"):gsub(".", f)) end f()', /too deeply|stack overflow/],
]) {
  test(`${name} shows its error, and the game goes on`, async (t) => {
    const level = LOGGING_LEVEL.replace('print("key", key)', `if key == "x" then ${code} end`);
    const tab = await open(t, exported(packOf({ "levels/1.lua": level })), { flags: "level=1" });
    await tab.ready();
    await tab.tap("x");
    assert.match(await tab.waitForLog(/levels\/1.lua:[56]: /), message);
    assert.ok(
      countPixels(await tab.screenshot("error"), (red, green) => red > 240 && green < 120, [0, 45, 800, 60]) > 500,
    );
    await tab.tap("Escape", "Space");
    await tab.waitForLog(/^launched/);
  });
}

test("a pack's title stays text, and a wrong flag is told of", async (t) => {
  const title = `</title></script><img src=x onerror="document.body.remove()"><!-- {{title}} &amp;`;
  const path = exported(packOf({ "scripts/game.lua": `return Game { title = [[${title}]], id = [[${title}]] }` }));
  const tab = await open(t, path, { flags: "level=<b>9" });
  assert.match(await until("the error", () => tab.page.locator("#load-error").textContent()), /no level "<b>9"/);
  assert.deepEqual([await tab.page.title(), await tab.page.locator("h1").textContent()], [title, title]);
  assert.equal(await tab.page.locator("img, b").count(), 0);
  assert.equal(await tab.page.locator("#loading").evaluate((bar) => bar.max - bar.value), 1);
});
