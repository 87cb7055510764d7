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

test("bodies with joints, sleep and removals are the desktop's", (t) =>
  assertSameGame(t, [packOf({ "levels/1.lua": readFileSync(join(ROOT, "tests/workshop.lua")) })], 1800));

test("bodies that the desktop shares among threads are the page's", (t) =>
  assertSameGame(t, [packOf({ "levels/1.lua": readFileSync(join(ROOT, "tests/avalanche.lua")) })], 200));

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

test("the stock game's page is under 6 MB, and its recording verifies on the desktop", async (t) => {
  const path = exported();
  assert.ok(statSync(path).size < 6e6, `${statSync(path).size} bytes`);
  const tab = await open(t, path, { flags: "seed=5&level=10&tools" });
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

async function assertSamePicture(t, name, pack, flags) {
  const shot = join(folder, "window.png");
  const window = [BINARY, ...pack, ...flags.map((flag) => `--${flag}`), "--mute", "--screenshot", shot];
  execFileSync("xvfb-run", ["-a", ...window], { cwd: folder, env: { ...process.env, XDG_DATA_HOME: folder } });
  const wanted = PNG.sync.read(readFileSync(shot));
  const viewport = { width: wanted.width + 36, height: wanted.height };
  const tab = await open(t, exported(...pack), { flags: flags.join("&"), viewport });
  await tab.waitForLog(/"tick":20,/);
  const { data } = await tab.screenshot(name);
  const wrong = data.filter((part, at) => Math.abs(part - wanted.data[at]) > 12).length;
  assert.ok(data.length === wanted.data.length && wrong < data.length / 200, `${wrong} values differ`);
}

test("a page paints what the window paints", (t) =>
  assertSamePicture(t, "same", [], ["bot", "seed=2", "level=21", "ticks=20"]));

// The particles stand still, since the two hosts' frames differ in time.
const SCENE = `map = "roygbp\\nwwwwww", background = { top = "#205080", bottom = "#802050" },
  on_start = function() fx.burst { x = 650, y = 450, w = 200, h = 200, count = 150, speed = 0, gravity = 0, spin = 0,
    life = 60, size = 30, color = "#604000", blend = "add" } end,
  on_draw = function()
    draw.circle { x = 300, y = 400, radius = 150, color = "#40ff40", blend = "add", clip = { x = 250, y = 350, w = 200, h = 200 } }
    draw.rect { x = 400, y = 300, w = 500, h = 120, angle = 20, color = "#ff8040", blend = "multiply" }
    draw.text { x = 400, y = 250, size = 60, text = "Text", outline = "black", shadow = "red" }
  end`;

for (const [name, look] of Object.entries({
  blending: "",
  pixels: "resolution = { 240, 180 }, filter = { scanlines = 0.6 },",
  glass: "filter = { bloom = 0.8, vignette = 0.7, curve = 0.6, aberration = 0.8 },",
  blur: "filter = { blur = 0.7, saturation = 0.3, tint = '#ffd0a0' },",
})) {
  test(`a page has the window's look: ${name}`, (t) => {
    const pack = packOf({ "levels/1.lua": `return Level { ${look} ${SCENE} }` });
    return assertSamePicture(t, `same-${name}`, [pack], ["seed=2", "ticks=20"]);
  });
}
