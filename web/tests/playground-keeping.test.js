// No link, download, drop or closing tab loses the visitor's work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { hosted, hotbrick, needs, summaryOf } from "./harness.js";
import { openPlayground, PLAYGROUND, SAVED, zipOf } from "./playground-harness.js";
import { RELEASED_LINK } from "./released.js";

/** From now on the database never answers this tab, as if the tab always closed first. */
function stallDatabase({ page }) {
  return page.evaluate(() => void (IDBObjectStore.prototype.get = () => new Promise(() => undefined)));
}

/** From now on the console tells of each write's commit, and the page never hears of it, as if it closed just then. */
function hideCommits({ page }) {
  return page.evaluate(() => {
    IDBTransaction.prototype.addEventListener = function () {
      if (this.mode === "readwrite") this.oncomplete = () => console.log("committed");
    };
  });
}

test("a game from a link is added to Games, whatever a chat has put after the link", async (t) => {
  const tab = await openPlayground(t, { flags: `${RELEASED_LINK}).` });
  await tab.waitForCode(/^return Level { map = "rgb" }$/);
  await tab.waitForText("#save-state", SAVED);
  await tab.page.close();
  const next = await openPlayground(t, { context: tab.context });
  const endings = [".", ")", "%29,", "”", "_", ">!"];
  for (const ending of endings) {
    await next.openFile("scripts/game.lua");
    await next.page.evaluate((link) => (location.hash = link), RELEASED_LINK + ending);
    await next.waitForCode(/"rgb"/);
  }
  await next.click("Games");
  await next.waitForText(".library", /from a link/);
  assert.equal(await next.page.locator(".library li").count(), 1 + endings.length);
});

test("Download keeps every file that the list shows", needs("files"), async (t) => {
  const files = {
    "levels/1.lua": 'return Level { map = "rr" }',
    "notes.txt": "Ideas",
    "tests/first.lua": "-- A test",
    "scripts/helper.lua": "return {}",
    "assets/source/ship.aseprite": "layers",
  };
  const tab = await openPlayground(t);
  await tab.pick("Open", zipOf("whole.zip", files));
  await tab.openFile("notes.txt");
  await tab.tap("End");
  await tab.type(": more");
  const pack = await tab.download("A .hotbrick file");
  const kept = unzipSync(readFileSync(pack));
  for (const [path, text] of Object.entries({ ...files, "notes.txt": "Ideas: more" }))
    assert.equal(kept[path] && strFromU8(kept[path]), text, path);
  assert.equal(summaryOf(hotbrick("run", pack, "--ticks=1")).bricks, 2);
  const listed = await tab.page.locator("#list > div").innerText();
  await tab.pick("Open", pack);
  await tab.answer(/stays in this browser/, "Go on");
  await tab.waitForText("#path", /levels\/1.lua/);
  assert.equal(await tab.page.locator("#list > div").innerText(), listed);
});

test("closing the tab during Saving… keeps the edit", async (t) => {
  const path = await hosted(t, PLAYGROUND);
  let tab = await openPlayground(t, { path });
  // The first round edits a starter, and the second a stored game.
  for (const [keys, petals] of [
    [["7"], 7],
    [["Control+Home", ...Array(16).fill("ArrowRight"), "1"], 71],
  ]) {
    await stallDatabase(tab);
    await tab.tap(...keys);
    await tab.waitForText("#save-state", /Saving…/);
    const spare = await tab.context.newPage();
    await Promise.all([tab.page.waitForEvent("close"), tab.page.close({ runBeforeUnload: true })]);
    await spare.waitForTimeout(300);
    tab = await openPlayground(t, { path, context: tab.context });
    await tab.waitForCode(new RegExp(`^local petals = ${petals} `));
  }
  await stallDatabase(tab);
  await tab.type("--");
  await tab.reload();
  await tab.waitForText("#save-state", SAVED);
  await tab.click("Games");
  await tab.waitForText(".library b", /^Bloom$/);
  assert.deepEqual(await tab.page.evaluate(() => Object.keys(localStorage).filter((key) => /leftover/.test(key))), []);
});

test("a game that another tab has deleted is not said to be safe, and an edit stores it again", async (t) => {
  const tab = await openPlayground(t);
  await tab.type("5");
  await tab.waitForText("#save-state", SAVED);
  const other = await openPlayground(t, { context: tab.context });
  await other.click("Games");
  await other.answer(/Start from/i, "Hotbrick");
  await other.answer(/stays in this browser/, "Go on");
  await other.click("Games");
  await other.dialog.getByRole("button", { name: "Delete" }).click();
  await hideCommits(other);
  await other.answer(/Delete Bloom\?/, "Delete");
  await other.waitForLog(/^committed$/);
  await other.page.close();
  // WebKit passes no messages between files on the disk, so there the tab finds out as it gets the focus.
  await tab.page.bringToFront();
  await tab.waitForText("#save-state", /another tab has deleted this game/);
  await tab.click("Games");
  await tab.answer(/Start from/i, "Hotbrick");
  await tab.answer(/is not saved, and will be lost/, "Cancel");
  await tab.page.locator(".cm-content").focus();
  await tab.type("1");
  await tab.waitForText("#save-state", SAVED);
  await tab.reload();
  await tab.assertPetals(51);
});

test("a dropped script is filed by what it returns, and replaces a stock one only if asked to", async (t) => {
  const tab = await openPlayground(t);
  for (const [path, code] of Object.entries({
    "levels/named.lua": 'local level = Level { map = "r" }\nreturn level',
    "levels/inline.lua": 'local row = "r" return Level { map = row }',
    "levels/indented.lua": '  return Level({ map = "r" })',
    "levels/helper.lua": 'local function row()\nreturn tostring("r")\nend\nreturn Level { map = row() }',
    "levels/commented.lua": '--[[\nreturn Rule {}\n]]\nreturn Level { map = "r" }',
    "scripts/lib/maker.lua": "local it = {}\nfunction it.level(map)\nreturn Level { map = map }\nend\nreturn it",
    "levels/05_made.lua": 'return require("maker").level("rr")',
  })) {
    await tab.drop({ [path.split("/").at(-1)]: code });
    await tab.waitForText("#path", new RegExp(`^${path}$`));
  }
  const palette = { "palette.lua": 'return { pink = "red" }' };
  await tab.drop(palette);
  await tab.waitForText("dialog", /Replace stock scripts\?\s+scripts\/lib\/palette.lua/);
  await tab.shot("override");
  await tab.answer(/Replace stock/, "Keep both");
  await tab.waitForText("#path", /lib\/palette_2.lua/);
  assert.equal(await tab.evaluateLua('require("palette").pink, require("palette_2").pink'), "#f56bc0\tred");
  await tab.drop(palette);
  await tab.answer(/Replace stock/, "Replace");
  await tab.waitForText("#path", /lib\/palette.lua/);
});

test("dialogs open one at a time", async (t) => {
  const tab = await openPlayground(t);
  const dialogs = tab.page.locator("dialog");
  // On a slow device the second click of a double click comes before the dialog.
  await tab.page.evaluate(() => {
    const { write } = Clipboard.prototype;
    Clipboard.prototype.write = async function (items) {
      await new Promise((resolve) => setTimeout(resolve, 300));
      return write.call(this, items);
    };
  });
  for (const button of ["#share", "#games"]) {
    await tab.page.locator(button).dblclick();
    await dialogs.first().waitFor();
    await tab.pause();
    assert.equal(await dialogs.count(), 1);
    await tab.answer(/./, "Close");
    await tab.pause();
    assert.equal(await dialogs.count(), 0);
  }
  await tab.click("Rename");
  await tab.drop({ "film.gif": "GIF89a" });
  await tab.pause();
  assert.equal(await dialogs.count(), 1);
  await tab.answer(/Rename/, "Cancel");
  await tab.answer(/cannot use "film.gif"/, "Close");
});
