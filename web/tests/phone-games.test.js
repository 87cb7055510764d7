// Plays each built-in game from its title to its end by touch alone. A mod shortens the games and reports on them.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { countPixels, exported, needs, packOf, ROOT, until } from "./harness.js";
import { middleOf, openPhone, PHONES } from "./phone-harness.js";
import { GRACE_FRAMES } from "./player-harness.js";

/** `start` and `tick` are the Lua of those handlers. `report` lists values that are printed ten times a second. */
function modOf({ start = "", tick = "", report = "0" }) {
  const rule = `return Rule { order = 100, interval = 0.1,
    on_start = function() ${start} end,
    on_tick = function() ${tick} end,
    on_interval = function()
      local ball = balls.all()[1] or { x = 0 }
      print("report", ${report})
    end,
    on_screen = function(_, name) print("screen", name) end }`;
  return packOf({ "scripts/rules/probe.lua": rule });
}

/** Waits for a new report whose numbers pass a test. */
async function waitForReport(phone, passes) {
  phone.lines.length = 0;
  const latest = () => phone.lines.findLast((line) => line.startsWith("report"));
  await until(
    () => `${passes} in ${latest()}`,
    () => latest() && passes(...latest().split("\t").slice(1).map(Number)),
  );
}

const tapMiddle = async (phone) => phone.tap(middleOf(await phone.canvasBox()));

/** Starts the game from its title. Any tap leaves a title that has no buttons. */
async function start(phone, { newGameAt }) {
  await phone.shot("title");
  const [newGame] = newGameAt ? [await phone.inView(...newGameAt)] : await phone.buttons();
  await (newGame ? phone.tap(newGame) : tapMiddle(phone));
  await phone.frames(GRACE_FRAMES);
}

/** Repeats an action until the game is over, and enters a name if it asks for one. Returns whether it has asked. */
async function finish(phone, action = () => phone.frames(5)) {
  const input = phone.page.getByLabel("Your name");
  const hasEnded = () => phone.lines.some((line) => /^screen\t(won|lost)/.test(line));
  await until("the game to end", async () => hasEnded() || (await input.isVisible()) || void (await action()));
  await phone.frames(GRACE_FRAMES);
  const asksName = await input.isVisible();
  if (asksName) {
    await phone.shot("name");
    await phone.tap(middleOf(await input.boundingBox()));
    await phone.page.keyboard.type("Ada");
    await phone.tapDone();
    await phone.page.waitForFunction(() => Object.values(localStorage).some((stored) => stored.includes('"Ada"')));
    // The table of scores comes next, unless the game has an end screen of its own.
    const buttons = await phone.buttons();
    if (buttons.length === 1) await phone.tap(buttons[0]);
    await phone.frames(GRACE_FRAMES);
  }
  await until("the end screen", hasEnded);
  await phone.shot("end");
  return asksName;
}

/** Steers, serves with a second finger, and then keeps the paddle away from the ball. */
async function loseAtBricks(phone) {
  const box = await phone.canvasBox();
  const [left, right] = [0.2, 0.8].map((share) => ({ x: box.x + share * box.width, y: box.y + 0.9 * box.height }));
  await phone.down(0, left);
  await phone.move(0, right);
  await waitForReport(phone, (paddle) => paddle > 0.55);
  await phone.shot("play");
  return finish(phone, async () => {
    const [, , ball, isHeld] = phone.lines.findLast((line) => line.startsWith("report")).split("\t");
    await phone.move(0, ball > 0.5 ? left : right);
    await (isHeld === "true" ? tapMiddle(phone) : phone.frames(3));
  });
}

const BRICKS = {
  start: "game.lives = 1",
  report: "paddle.x / game.width, ball.x / game.width, ball.held",
  play: loseAtBricks,
};

const GAMES = {
  stock: BRICKS,
  classic: BRICKS,
  // This game serves by itself, so one ball could be lost before the finger has steered.
  portrait: { ...BRICKS, start: "" },
  bounce: {
    report: "ball.speed",
    // This toy has neither a title nor an end.
    isEndless: true,
    async play(phone) {
      await phone.down(0, "↑");
      await waitForReport(phone, (speed) => speed > 800);
      await phone.up(0);
      await phone.shot("play");
      await tapMiddle(phone);
      await waitForReport(phone, (speed) => Math.round(speed) === 600);
    },
  },
  golf: {
    // The round begins on the last hole, one stroke short of its limit.
    start: "if game.level.index < 9 then game.go_to(9) else rules.round.strokes, game.speed = 8, 2 end",
    report: "game.level.index, rules.club.is_due and 1 or 0, rules.club.power",
    async play(phone) {
      await waitForReport(phone, (hole, isDue) => hole === 9 && isDue);
      await phone.down(0, await phone.inView(200, 400));
      await phone.move(0, await phone.inView(90, 420));
      await waitForReport(phone, (_hole, _isDue, power) => power > 0.4 && power < 0.6);
      await phone.up(0);
      await phone.shot("play");
      await phone.tap("Swing");
      await finish(phone);
    },
  },
  merge: {
    // A shelf holds the first fruit above the line.
    start: "bricks.add { x = 400, y = 170, w = 360, h = 20, breakable = false }",
    report: "paddle.x, balls.count()",
    async play(phone) {
      const box = await phone.canvasBox();
      await phone.down(0, middleOf(box));
      await phone.move(0, { ...middleOf(box), x: box.x + 0.8 * box.width });
      await waitForReport(phone, (x, fruits) => x > 450 && fruits === 0);
      await phone.up(0);
      await phone.shot("play");
      await tapMiddle(phone);
      await finish(phone);
    },
  },
  pegs: {
    start: "game.lives = 1",
    // The bucket would give the ball back, if it happened to pass under it.
    tick: "if sequence.name(rules.turn) == 'flight' then game.lives = 0 end",
    report: "rules.cannon.angle",
    async play(phone) {
      await phone.down(0, await phone.inView(400, 400));
      await phone.move(0, await phone.inView(200, 400));
      await waitForReport(phone, (angle) => angle > 100);
      await phone.up(0);
      await phone.shot("play");
      await phone.tap("Fire");
      await finish(phone);
    },
  },
  pinball: {
    start: "game.lives = 1",
    report: "rules.turns.launched and 1 or 0, input.down 'left' and 1 or 0, input.down 'right' and 1 or 0",
    async play(phone, held) {
      const box = await phone.canvasBox();
      const at = (x, y) => ({ x: box.x + x * box.width, y: box.y + y * box.height });
      const picture = await phone.shot("play");
      if (held === "upright") {
        const isLit = (red, green, blue) => red + green + blue > 150;
        const band = (from) =>
          [0, from, 1, from + 0.08].map((share, at) => Math.round(share * (at % 2 ? picture.height : picture.width)));
        for (const from of [0.08, 0.92]) assert.ok(countPixels(picture, isLit, band(from)) > 1000, "the table is low");
      }
      await phone.down(1, at(0.8, 0.8));
      await phone.frames(60);
      await phone.up(1);
      await waitForReport(phone, (launched) => launched);
      await phone.down(0, at(0.15, 0.8));
      await phone.down(1, at(0.8, 0.8));
      await waitForReport(phone, (_, left, right) => left && right);
      await phone.up(0);
      await phone.up(1);
      // Nudging tilts the table, so that the ball is not saved.
      for (let nudge = 0; nudge < 5; nudge++) await phone.tap(at(0.4, 0.1));
      await finish(phone);
    },
  },
  platformer: {
    report:
      "(function(fox) return fox.x, fox.vy, #sprites.all 'bolt' end)(sprites.all('hero')[1] or { x = 0, vy = 0 })",
    async play(phone) {
      await phone.down(0, "←");
      await phone.down(1, "Shoot");
      await waitForReport(phone, (_x, _vy, bolts) => bolts > 0);
      await phone.up(1);
      await phone.down(1, middleOf(await phone.canvasBox()));
      await waitForReport(phone, (_x, vy) => vy < 0);
      await phone.shot("play");
      await phone.up(0);
      await phone.up(1);
      await finish(phone);
    },
  },
  pong: {
    tick: "for _, ball in ipairs(balls.all()) do ball.speed = 1500 end",
    report: "paddle.y, paddles.all()[2] and paddles.all()[2].y or 0",
    async play(phone) {
      await phone.shot("cards");
      await phone.choose(3, 4);
      await phone.down(0, await phone.inView(100, 300));
      await phone.down(1, await phone.inView(700, 300));
      await phone.move(0, await phone.inView(100, 80));
      await phone.move(1, await phone.inView(700, 520));
      await waitForReport(phone, (left, right) => Math.abs(left - 80) < 3 && Math.abs(right - 520) < 3);
      await phone.shot("play");
      await finish(phone);
    },
  },
  rogue: {
    ...BRICKS,
    newGameAt: [400, 300],
    async play(phone) {
      await phone.shot("cards");
      await phone.tap(await phone.inView(400, 148));
      await phone.tap("Cabin");
      await phone.frames(GRACE_FRAMES);
      await phone.shot("cabin");
      await phone.tap(await phone.inView(400, 548));
      await phone.frames(GRACE_FRAMES);
      assert.ok(await loseAtBricks(phone), "Fathom asks for no name");
    },
  },
  snake: {
    async play(phone) {
      await phone.shot("play");
      // The snake lies still until its first turn.
      await phone.tap("↑");
      await finish(phone);
    },
  },
  topple: {
    start: "game.lives, rules.turn.queue = 1, { 'hedgehog' }",
    report: "rules.sling.elevation",
    async play(phone) {
      const field = [960, 640];
      // The only shot flies over the tower.
      await phone.down(0, await phone.inView(540, 400, field));
      await phone.move(0, await phone.inView(540, 160, field));
      await waitForReport(phone, (elevation) => elevation > 38);
      await phone.up(0);
      await phone.shot("play");
      await phone.tap("Fire");
      await finish(phone);
    },
  },
};

test("every built-in game is played here", () => {
  const names = readdirSync(join(ROOT, "examples")).filter((name) => name !== "mods" && !name.includes("."));
  assert.deepEqual(Object.keys(GAMES).sort(), [...names, "stock"].sort());
});

for (const [name, game] of Object.entries(GAMES)) {
  for (const held of Object.keys(PHONES)) {
    test(`${held}, ${name} is played by touch alone`, needs("touch"), async (t) => {
      const pack = name === "stock" ? [] : [join(ROOT, "examples", name)];
      const opened = await openPhone(t, exported(...pack, `--mod=${modOf(game)}`), held, { flags: "seed=1" });
      const phone = { ...opened, shot: (screen) => opened.shot(`${name}-${screen}`) };
      if (!game.isEndless) await start(phone, game);
      await game.play(phone, held);
    });
  }
}
