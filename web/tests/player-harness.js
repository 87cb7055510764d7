// A level that prints what the player does, so that tests can follow a game through the browser's console.
import assert from "node:assert/strict";
import { exported, open, packOf } from "./harness.js";

export const LOGGING_LEVEL = `return Level { map = "rrr", interval = 0.1,
  on_start = function() game.saved.games = (game.saved.games or 0) + 1 print("game", game.saved.games, game.high_score) end,
  on_interval = function() print("paddle", math.floor(paddle.x + 0.5)) end,
  on_launch = function() print "launched" end,
  on_key = function(_, key)
    print("key", key)
    if key == "l" then game.score = 70 game.lose() end
    if key == "t" then sound.tone { freq = 440, duration = 1, wave = "square" } end
  end }`;
export const loggingPage = exported(packOf({ "levels/1.lua": LOGGING_LEVEL }));
/** The end of a game ignores all input for half a second, which these frames outlast. */
export const GRACE_FRAMES = 35;
export const isBright = (red, green, blue) => red + green + blue > 500;

export async function playing(t, options) {
  const tab = await open(t, loggingPage, options);
  await tab.ready();
  await tab.tap("Enter");
  await tab.waitForLog(/^paddle/);
  return tab;
}

export async function assertPaused(tab) {
  await tab.frames(3);
  tab.lines.length = 0;
  await tab.frames(25);
  assert.deepEqual(tab.lines, []);
}
