// Checks how an exported page loads, sounds, stores its data and survives errors.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { countPixels, exported, hosted, needs, open, packOf, until } from "./harness.js";
import { assertPaused, LOGGING_LEVEL, loggingPage, playing } from "./player-harness.js";
import { releasedStorage } from "./released.js";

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

test("a tone reaches the speakers at its pitch", needs("sound"), async (t) => {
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

test("a run whose hidden tab is ended without warning has its score listed", async (t) => {
  const level = LOGGING_LEVEL.replace("game.lose()", 'print "scored"');
  const page = exported(packOf({ "levels/1.lua": level }));
  const hidden = await open(t, page);
  await hidden.ready();
  await hidden.tap("Enter", "l");
  await hidden.waitForLog(/^scored$/);
  await hidden.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const next = await open(t, page, { context: hidden.context });
  await next.ready();
  await next.tap("Enter");
  await next.waitForLog(/^game\t2\t70$/);
});

test("pages of one title keep their data apart, and each gets a copy of what version 0.1 stored", async (t) => {
  const settings = 'return Game { title = "Twin", title_screen = false }';
  const [first, second] = [1, 2].map(() => packOf({ "levels/1.lua": LOGGING_LEVEL, "scripts/game.lua": settings }));
  const stored = releasedStorage("Twin", { "/game.hotbrick": { saved: { games: 4 }, score: 30 } });
  const tab = await open(t, exported(first), { flags: "ticks=1" });
  await tab.waitForLog(/"hash"/);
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

for (const [name, code, message] of [
  ["an endless loop", "while true do pcall(function() while true do end end) end", /over a second/],
  ["runaway memory", 'local t, s = {}, ("x"):rep(1e6) while true do t[#t + 1] = s .. #t end', /more memory/],
  ["a recursion", 'local function f() return (("x"):gsub(".", f)) end f()', /too deeply|stack overflow/],
]) {
  test(`${name} shows its error, and the game goes on`, async (t) => {
    const level = LOGGING_LEVEL.replace('print("key", key)', `if key == "x" then ${code} end`);
    const tab = await open(t, exported(packOf({ "levels/1.lua": level })), { flags: "level=1&tools" });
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
  assert.equal(await tab.page.locator("img[onerror], b").count(), 0);
  assert.equal(await tab.page.locator("#loading").evaluate((bar) => bar.max - bar.value), 1);
});
