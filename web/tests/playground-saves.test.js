// Each game in the playground has its own scores and saved data, and keeps them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { exported, folder, hotbrick, packOf, until } from "./harness.js";
import { FIRST_LEVEL, openPlayground, SAVED, zipOf } from "./playground-harness.js";
import { RELEASED_LINK, releasedStorage, storeReleasedGames } from "./released.js";

const NEW_ID = /^new-[0-9a-f]{20}$/;
/** This level prints what it starts with. The key K adds a coin and scores. */
const COINS = `return Level { map = "r",
  on_start = function() print("start", game.saved.coins or 0, game.high_score) end,
  on_key = function(_, key)
    if key ~= "k" then return end
    game.saved.coins = (game.saved.coins or 0) + 1
    game.score = game.high_score + 10
    print "earned"
  end }`;
const SETTINGS = 'return Game { title = "Coins", title_screen = false }';
const coinsPage = exported(packOf({ [FIRST_LEVEL]: COINS, "scripts/game.lua": SETTINGS }), "--edit");

async function earn(tab) {
  await tab.page.locator("#game").focus();
  await tab.tap("k");
  await tab.waitForText("#log", /earned/);
}

async function assertStartsWith(tab, coins, highScore) {
  const printed = await tab.waitForText("#log", /start\t\d+\t\d+$/);
  assert.equal(printed.split("\n").at(-1), `start\t${coins}\t${highScore}`);
}

/** Opens a stored game by its title. */
async function choose(tab, title) {
  await tab.click("Games");
  await tab.page.locator(".library button").filter({ hasText: title }).click();
  await tab.waitForText("#title", new RegExp(`^${title}$`));
}

function idIn(archive) {
  return /\bid = "(.*?)"/.exec(strFromU8(unzipSync(readFileSync(archive))["scripts/game.lua"]))?.[1];
}

test("Restart, Play it, the bot and a change of games keep what the last play saved", async (t) => {
  const tab = await openPlayground(t, { path: coinsPage });
  await earn(tab);
  await tab.click("Restart");
  await assertStartsWith(tab, 1, 10);
  await earn(tab);
  await tab.click("Play it");
  await assertStartsWith(tab, 2, 20);
  await earn(tab);
  await tab.click("Bot");
  await assertStartsWith(tab, 0, 0);
  await tab.click("Bot");
  await tab.waitForText("#log", /^start\t3\t30$/);

  // The first edit keeps the data, and so does the loss of the id.
  const first = await tab.gameId();
  await earn(tab);
  await tab.save(SETTINGS.replace("Coins", "First"));
  await tab.waitForText("#title", /First/);
  await tab.click("Restart");
  await tab.waitForText("#log", /^start\t4\t\d+$/);
  await earn(tab);

  await tab.click("Games");
  await tab.answer(/Start from/i, "Coins");
  await tab.answer(/stays in this browser/, "Go on");
  await assertStartsWith(tab, 0, 0);
  const second = await tab.gameId();
  assert.ok(NEW_ID.test(first) && NEW_ID.test(second) && first !== second, `${first} and ${second}`);
  await tab.save(SETTINGS.replace("Coins", "Second"));
  await tab.waitForText("#title", /Second/);
  await earn(tab);
  await tab.click("Restart");
  await tab.waitForText("#log", /^start\t1\t\d+$/);
  await choose(tab, "First");
  await tab.waitForText("#log", /^start\t5\t\d+$/);
});

test("the page's own game keeps its data between visits, and a second tab's copy has its own", async (t) => {
  const stored = releasedStorage("the playground", { "/pack": { saved: { coins: 7 }, score: 50 } });
  // Chromium can lose the storage of a file that uses it before loading, so no start-up script may fill it.
  const blank = await openPlayground(t, { path: coinsPage });
  await assertStartsWith(blank, 0, 0);
  await blank.page.evaluate((stored) => {
    localStorage.clear();
    Object.assign(localStorage, stored);
  }, stored);
  const early = await openPlayground(t, { path: coinsPage, context: blank.context });
  await assertStartsWith(early, 7, 50);
  await earn(early);
  // Firefox leaves for another site before this one has stored its score, but a reload waits for that.
  await early.reload();
  await assertStartsWith(early, 8, 60);
  await early.page.goto("about:blank");
  const first = await openPlayground(t, { path: coinsPage, context: early.context });
  await assertStartsWith(first, 8, 60);

  const second = await openPlayground(t, { path: coinsPage, context: early.context });
  const original = await second.gameId();
  await second.tap("Control+End", "Enter");
  await second.waitForText("#save-state", SAVED);
  await first.page.bringToFront();
  assert.equal(await first.gameId(), original);
  await first.tap("Control+End");
  await first.page.keyboard.type(" -- mine");
  await first.waitForText("#save-state", /Saved as a copy/);
  await first.waitForText("#log", /^start\t0\t0$/);
  await first.waitForCode(/ -- mine$/);
  await first.tap("Control+z", "Control+z");
  const copy = await first.gameId();
  assert.ok(NEW_ID.test(copy) && copy !== original, copy);
  await first.reload();
  assert.equal(await first.gameId(), copy);
  await second.page.bringToFront();
  await second.click("Restart");
  await assertStartsWith(second, 8, 60);
});

test("games that version 0.1 stored open whole, each with a copy of its data", async (t) => {
  const tab = await openPlayground(t);
  const stored = releasedStorage("the playground", {
    "/pack": { saved: { coins: 7 }, score: 50 },
    'id:"hotbrick.rogue"': { saved: { coins: 3 }, score: 90 },
  });
  const gameOf = (title, id = "") => ({
    title,
    files: { "levels/1.lua": COINS, "scripts/game.lua": `return Game { title = "${title}", ${id} }` },
  });
  const games = [gameOf("Dive", 'id = "hotbrick.rogue"'), gameOf("Plain"), gameOf("Latest")];
  await storeReleasedGames(tab.page, games, stored);
  const next = await openPlayground(t, { context: tab.context });
  await next.waitForText("#title", /^Latest$/);
  await assertStartsWith(next, 7, 50);
  await earn(next);
  await choose(next, "Plain");
  await assertStartsWith(next, 7, 50);
  await choose(next, "Dive");
  await next.waitForText("#log", /^start\t3\t90$/);
  const id = await next.gameId();
  assert.match(id, NEW_ID);
  await earn(next);
  await choose(next, "Latest");
  await next.waitForText("#log", /^start\t8\t60$/);
  await choose(next, "Dive");
  await next.waitForText("#log", /^start\t4\t100$/);
  assert.equal(await next.gameId(), id);

  await next.click("Games");
  await next.answer(/Start from/i, "Bloom");
  await next.answer(/stays in this browser/, "Go on");
  await next.waitForText("#title", /^Bloom$/);
  assert.equal(await next.evaluateLua("game.saved.coins, game.high_score"), "nil\t0");
  const scores = await next.page.evaluate(() => localStorage['["hotbrick","the playground","scores"]']);
  for (const [key, score] of [
    ["/pack", 50],
    ['id:"hotbrick.rogue"', 90],
  ]) {
    assert.deepEqual(
      JSON.parse(scores).packs[key].map((entry) => entry.score),
      [score],
    );
  }
});

test("a link of version 0.1 opens without a warning, and each link is a new game", async (t) => {
  const tab = await openPlayground(t, { flags: RELEASED_LINK });
  await tab.waitForCode(/^return Level { map = "rgb" }$/);
  const ids = [await tab.gameId()];
  assert.equal(await tab.dialog.count(), 0);
  await tab.click("Share");
  const link = (await tab.dialog.getByLabel("Link").inputValue()).split("#")[1];
  await tab.answer(/link/, "Close");
  assert.ok(link.length < RELEASED_LINK.length + 10, `${link.length} characters`);
  await tab.page.evaluate((link) => (location.hash = link), link);
  await tab.waitForCode(/"rgb"/);
  ids.push(await tab.gameId());
  assert.ok(ids.every((id) => NEW_ID.test(id)) && ids[0] !== ids[1], String(ids));
});

test("Download gives a game an id for good, and Open replaces only a built-in game's id", async (t) => {
  const tab = await openPlayground(t);
  let opened = 0;
  async function openGame(path) {
    await tab.drop([path]);
    if (opened++ > 0) await tab.answer(/Open .*\?/, "Go on");
  }
  await openGame(zipOf("plain.zip", { "levels/1.lua": COINS }));
  await assertStartsWith(tab, 0, 0);
  await earn(tab);
  const file = await tab.download("A .hotbrick file");
  assert.match(idIn(file), /^[0-9a-f]{20}$/);
  assert.equal(await tab.gameId(), idIn(file));
  await tab.openFile("levels/1.lua");
  await tab.click("Play it");
  await tab.waitForText("#log", /^start\t1\t\d+$/);
  assert.equal(idIn(await tab.download("A .hotbrick file")), idIn(file));

  const indirect = 'local settings = { title = "Indirect" }\nreturn Game(settings)';
  await openGame(zipOf("indirect.zip", { "levels/1.lua": COINS, "scripts/game.lua": indirect }));
  await tab.waitForText("#title", /^Indirect$/);
  await assertStartsWith(tab, 0, 0);
  const keyIn = (page) => /data-part="game"[^>]* data-key="(.+?)"/.exec(readFileSync(page, "utf8"))[1];
  assert.equal(keyIn(await tab.download("A web page")), keyIn(await tab.download("A web page")));

  await openGame(file);
  await tab.waitForText("#log", /^start\t1\t\d+$/);
  for (const game of [["pong"], []]) {
    const path = join(folder, `built-in-${opened}.hotbrick`);
    hotbrick("export", ...game, "--as=pack", `--out=${path}`);
    await openGame(path);
    await tab.waitForText("#title", game.length > 0 ? /^Pong$/ : /^Hotbrick$/);
    await until("a new id", async () => NEW_ID.test(await tab.gameId()));
    await tab.waitForText("#problems", /^$/);
  }
});

test("a game with a mod finds its data when its file is opened again, and the mod reloads", async (t) => {
  const pack = packOf({ "levels/1.lua": COINS, "scripts/game.lua": SETTINGS });
  const path = join(folder, "modded.hotbrick");
  hotbrick("export", pack, "--mod=gravity", "--as=pack", `--out=${path}`);
  const tab = await openPlayground(t);
  await tab.drop([path]);
  await assertStartsWith(tab, 0, 0);
  await earn(tab);
  await tab.drop([path]);
  await tab.answer(/Open modded.hotbrick/, "Go on");
  await tab.waitForText("#log", /^start\t1\t10$/);
  await tab.page.locator('#list [title^="mods/1/scripts/"]').first().click();
  await tab.save("return {");
  await tab.waitForText("#problems", /^mods\/1\/scripts\/\S+:1: /);
});
