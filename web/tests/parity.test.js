// A page is the same engine as the desktop's.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { BINARY, exported, folder, hotbrick, open, packOf, ROOT, summaryOf } from "./harness.js";

async function assertSameGame(t, pack, ticks) {
  const tab = await open(t, exported(...pack), { flags: `run&bot&seed=3&ticks=${ticks}` });
  const desktop = summaryOf(hotbrick("run", ...pack, "--bot", "--seed=3", `--ticks=${ticks}`));
  assert.deepEqual(summaryOf(await tab.waitForLog(/"hash"/)), desktop);
}

const games = readdirSync(join(ROOT, "examples")).filter((name) => name !== "mods" && !name.includes("."));
for (const pack of [[], ["--mod=gravity", "--mod=quake", "--mod=bank_shot"], ...games.map((name) => [name])]) {
  test(`${pack.join(" ") || "the stock game"} has the desktop's hash`, (t) => assertSameGame(t, pack, 4000));
}

test("powers, numbers as text and the order of keys are the desktop's", (t) => {
  const level = `return Level { map = "r", state = { seen = {} }, on_tick = function(self)
    local x = math.random() * 100
    self.seen[("%a %.17g %s"):format(x ^ 1.37, x % 0.3, 1.01 ^ x)] = tonumber(tostring(math.exp(x))) + (1 << 40) // 3
  end }`;
  return assertSameGame(t, [packOf({ "levels/1.lua": level })], 600);
});

test("the older functions of math, packed sizes and character classes are the desktop's", (t) => {
  const level = `return Level { map = "r", state = { seen = {} }, on_tick = function(self)
    local x, y, seen = math.random() * 8 - 4, math.random() * 100, self.seen
    for _, name in ipairs { "cosh", "sinh", "tanh" } do seen[#seen + 1] = math[name](x) end
    seen[#seen + 1] = { math.atan2(x, y), math.log10(y), math.pow(y, x), math.ldexp(x, 3), math.frexp(y) }
    seen[#seen + 1] = string.pack("l L T s", -game.tick, 1 << 40, 1 << 33, "text") .. string.packsize "!l T"
    seen[#seen + 1] = ("\\xe9t\\xc9"):upper():gsub("%a", "?")
  end }`;
  return assertSameGame(t, [packOf({ "levels/1.lua": level })], 600);
});

test("the stock game's page is under 5 MB, and its recording verifies on the desktop", async (t) => {
  const path = exported();
  assert.ok(statSync(path).size < 5e6, `${statSync(path).size} bytes`);
  const tab = await open(t, path, { flags: "seed=5&level=10" });
  await tab.ready();
  await tab.tap("Space");
  await tab.page.mouse.move(600, 500, { steps: 20 });
  await tab.frames(40);
  await tab.page.keyboard.down("Backspace");
  await tab.frames(5);
  await tab.page.keyboard.up("Backspace");
  await tab.tap("Escape");
  await tab.frames(20);
  const recording = await tab.downloaded(() => tab.page.getByLabel("Download a recording").click());
  const { tick, level } = summaryOf(hotbrick("replay", recording, "--verify"));
  assert.ok(tick > 60 && level === "Mothership");
});

test("a page paints what the window paints", async (t) => {
  const flags = ["bot", "seed=2", "level=20", "ticks=20"];
  const shot = join(folder, "window.png");
  const window = [BINARY, ...flags.map((flag) => `--${flag}`), "--mute", "--screenshot", shot];
  execFileSync("xvfb-run", ["-a", ...window], { cwd: folder, env: { ...process.env, XDG_DATA_HOME: folder } });
  const wanted = PNG.sync.read(readFileSync(shot));
  const viewport = { width: wanted.width + 36, height: wanted.height };
  const tab = await open(t, exported(), { flags: flags.join("&"), viewport });
  await tab.waitForLog(/"tick":20,/);
  const { data } = await tab.screenshot("same");
  const wrong = data.filter((part, at) => Math.abs(part - wanted.data[at]) > 12).length;
  assert.ok(data.length === wanted.data.length && wrong < data.length / 200, `${wrong} values differ`);
});
