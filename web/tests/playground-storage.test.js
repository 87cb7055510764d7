// The playground keeps its visitor's work, and hands it on.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { exported, folder, hosted, hotbrick, needs, open, packOf, summaryOf, until } from "./harness.js";
import { MAP_BRICKS, openPlayground, PLAYGROUND, SAVED, zipOf } from "./playground-harness.js";

/** In a tab that has just opened, the number of petals is selected. */
async function withPetals(t, petals, options) {
  const tab = await openPlayground(t, options);
  await tab.page.keyboard.type(String(petals));
  await tab.waitForText("#save-state", SAVED);
  return tab;
}

function linkOf(header, text = "") {
  return `game=${deflateSync(`${JSON.stringify(header)}\n${text}`).toString("base64url")}`;
}

test("the work outlasts a reload right after a key, and a crash of the tab", needs("devtools"), async (t) => {
  const tab = await openPlayground(t);
  // The database never answers, as if the reload had come first.
  await tab.page.evaluate(() => (IDBObjectStore.prototype.get = () => new Promise(() => undefined)));
  await tab.page.keyboard.type("7");
  await tab.reload();
  await tab.waitForCode(/^local petals = 7 /);
  await tab.assertPetals(7);
  await tab.write('return Level { map = "rgb" }');
  await tab.waitForText("#save-state", SAVED);
  const session = await tab.context.newCDPSession(tab.page);
  session.send("Page.crash").catch(() => undefined);
  await tab.page.waitForEvent("crash");
  const next = await openPlayground(t, { context: tab.context });
  await next.waitForCode(/^return Level { map = "rgb" }$/);
  await next.click("Games");
  await next.waitForText(".library b", /^Bloom$/);
});

test("two tabs do not overwrite each other", async (t) => {
  const first = await withPetals(t, 5);
  const second = await openPlayground(t, { context: first.context });
  await second.waitForCode(/^local petals = 5 /);
  await second.write('return Level { map = "second" }');
  await second.waitForText("#save-state", SAVED);
  await first.page.bringToFront();
  await first.page.keyboard.type("1");
  await first.waitForText("#save-state", /Saved as a copy, since another tab/);
  await second.reload();
  await second.waitForCode(/"second"/);
  await second.page.close();
  await first.reload();
  await first.waitForCode(/^local petals = 51 /);
  await first.click("Games");
  await first.waitForText(".library small", /^open now · a second tab's copy.*\n.*$/);
  await first.click("Delete");
  await first.answer(/Delete Bloom\?/, "Delete");
  await first.waitForText(".library small", /^open now.*$/);
});

test("starting from another game asks first and keeps the work, and every starter plays", async (t) => {
  assert.ok(statSync(PLAYGROUND).size < 8e6, `${statSync(PLAYGROUND).size} bytes`);
  const tab = await withPetals(t, 9);
  await tab.click("Games");
  await tab.waitForText("dialog", /Start from/i);
  await tab.shot("games");
  const [, ...titles] = await tab.page.locator(".starters button").allInnerTexts();
  assert.ok(titles.length >= 10 && titles.includes("Hotbrick"), String(titles));
  await tab.click(titles[0]);
  await tab.answer(/Start from Hotbrick\?\s+Your work on Bloom stays/, "Cancel");
  await tab.waitForCode(/^local petals = 9 /);
  for (const title of titles) {
    await tab.click("Games");
    await tab.answer(/Start from/i, title);
    if (title === titles[0]) await tab.answer(/Your work on Bloom stays/, "Go on");
    await until(title, async () => (await tab.page.locator("#title").innerText()) === title);
    await until(`${title} to play`, async () => (await tab.evaluateLua("game.title")) === title);
    assert.equal(await tab.page.locator("#problems").innerText(), "");
  }
  await tab.click("Games");
  await tab.page.locator(".library button").first().click();
  await tab.waitForCode(/^local petals = 9 /);
});

test("where storage is refused it says so, edits all the same, and warns before the work is lost", async (t) => {
  const prepare = () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("no", "SecurityError");
        },
      });
    }
  };
  const tab = await openPlayground(t, { prepare });
  await tab.tap("3", "Control+s");
  await tab.waitForText("#save-state", /Not saved.*Download/);
  await tab.assertPetals(3);
  await tab.shot("refused");
  await tab.click("Games");
  await tab.answer(/Start from/i, "Hotbrick");
  await tab.answer(/is not saved, and will be lost/, "Cancel");
  await t.test("closing the tab asks first", needs("unload"), async () => {
    const [warning] = await Promise.all([tab.page.waitForEvent("dialog"), tab.page.close({ runBeforeUnload: true })]);
    assert.equal(warning.type(), "beforeunload");
    // Chromium can crash if its context closes under an open dialog.
    await warning.dismiss();
  });
});

test("a link holds the changed scripts, and leaves the visitor's own work alone", async (t) => {
  const path = await hosted(t, PLAYGROUND);
  const sender = await withPetals(t, 21, { path });
  await sender.click("Share");
  await sender.waitForText("dialog", /The link is copied/);
  await sender.shot("share");
  await sender.answer(/copied/, "Close");
  const [address, link] = (await sender.page.evaluate(() => navigator.clipboard.readText())).split("#");
  assert.equal(address, String(path));
  assert.ok(link.length < 1200, `${link.length} characters`);
  await sender.write(`return Level { map = "r" } -- ${randomBytes(13_000).toString("base64")}`);
  await sender.click("Share");
  await sender.answer(/too large for a link[^]*16,000 characters/, "Download");
  await sender.waitForText("dialog", /A .hotbrick file/);
  await sender.page.close();

  const friend = await withPetals(t, 4, { path });
  const linked = await openPlayground(t, { path, context: friend.context, flags: link });
  await friend.page.close();
  await linked.waitForCode(/^local petals = 21 /);
  await linked.assertPetals(21);
  await linked.reload();
  await linked.waitForCode(/^local petals = 21 /);
  await linked.write('return Level { map = "r" }');
  await linked.waitForText("#save-state", SAVED);
  await linked.click("Games");
  await linked.waitForText(".library small", /^open now · from a link.*\n.*$/);
  await linked.page.locator(".library li > :first-child").last().click();
  await linked.waitForCode(/^local petals = 4 /);
});

test("a damaged link gets a clear message, and a link's text stays text", async (t) => {
  const level = 'return Level { map = "r" }';
  const whole = linkOf({ version: 1, base: null, sizes: [["levels/1.lua", level.length]] }, level);
  const tab = await openPlayground(t, { flags: whole.slice(0, -9) });
  await tab.waitForText("dialog", /damaged or cut short/);
  await tab.shot("damaged");
  await tab.answer(/The link is not opened/, "Close");
  const follow = (link) => tab.page.evaluate((link) => (location.hash = link), link);
  for (const [link, message] of [
    [whole.slice(0, 40) + (whole[40] === "A" ? "B" : "A") + whole.slice(41), /damaged/],
    ["game=%%%", /damaged/],
    [linkOf(null), /damaged/],
    [linkOf({ version: 1, base: null, sizes: [["levels/1.lua", 5e7]] }, " ".repeat(5e7)), /damaged/],
    [linkOf({ version: 1, base: null, sizes: [["../1.lua", 1]] }, " "), /cannot be the name of a file/],
    [linkOf({ version: 1, base: ["starter none", 0], sizes: [] }), /a game that this playground does not have/],
    [linkOf({ version: 2 }), /newer playground/],
  ]) {
    await follow(link);
    await tab.answer(message, "Close");
    await tab.waitForCode(/^local petals = 12 /);
  }
  const markup = "<img src=x onerror=alert(1)>";
  const settings = `print "${markup}" return Game { title = "${markup}" }`;
  const sizes = [
    ["scripts/game.lua", settings.length],
    [`scripts/rules/${markup}.lua`, 1],
  ];
  await follow(linkOf({ version: 1, base: ["game", 0], sizes }, `${settings}?`));
  await tab.answer(/from another version/, "Close");
  for (const part of ["#list", "#problems"]) await tab.waitForText(part, /<img src=x/);
  await tab.page.locator("#problems button").click();
  await tab.save("return Rule {}");
  for (const part of ["#title", "#log"]) await tab.waitForText(part, /<img src=x/);
  await tab.click("Games");
  await tab.waitForText(".library", /<img src=x/);
  assert.equal(await tab.page.locator("img[src=x]").count(), 0);
});

test(
  "Download gives a pack that the desktop plays and Open takes back, or a page that plays alone",
  needs("files"),
  async (t) => {
    const tab = await withPetals(t, 8);
    await tab.click("Download");
    await tab.waitForText("dialog", /A web page/);
    await tab.shot("download");
    await tab.answer(/Download/, "Cancel");
    const [pack, page] = [await tab.download("A .hotbrick file"), await tab.download("A web page")];
    assert.match(pack, /Bloom.hotbrick$/);
    const desktop = summaryOf(hotbrick("run", pack, "--ticks=9", "--seed=1"));
    assert.equal(desktop.bricks, MAP_BRICKS + 8);
    assert.ok(readFileSync(page).equals(readFileSync(exported(pack))));

    await tab.write("return Level {");
    await tab.click("Download");
    await tab.dialog.getByRole("button", { name: "A .hotbrick file" }).click();
    const broken = await tab.downloaded(() =>
      tab.answer(/does not load\s+levels\/01_bloom.lua:1: /, "Download the files"),
    );
    await tab.pick("Open", pack);
    await tab.answer(/Your work on Bloom stays/, "Go on");
    await tab.waitForCode(/^local petals = 8 /);
    await until("the opened game", async () => (await tab.page.locator("#title").innerText()) === "Bloom");
    await tab.assertPetals(8);
    await tab.drop([broken]);
    await tab.answer(/Open .*hotbrick\?/, "Go on");
    await tab.waitForCode(/^return Level {$/);
    await tab.waitForText("#problems", /01_bloom.lua:1: /);
    await tab.save('return Level { map = "rr" }');
    await tab.waitForText("#problems", /^$/);
    await tab.page.close();

    const alone = await open(t, page, { flags: "ticks=9&seed=1" });
    assert.deepEqual(summaryOf(await alone.waitForLog(/"hash"/)), desktop);
  },
);

test("a pack's mods and its own stock scripts come through, and so does a folder zipped by hand", async (t) => {
  const pack = packOf({
    "levels/1.lua": 'return Level { map = "rrr" }',
    "scripts/game.lua": 'return Game { title = "Mine" }',
  });
  const tab = await openPlayground(t, { path: exported(pack, "--mod=gravity", "--edit") });
  await tab.waitForText("#list", /mods\/1\/scripts/);
  const file = await tab.download("A .hotbrick file");
  const hashOf = (...args) => summaryOf(hotbrick("run", ...args, "--bot", "--ticks=300", "--seed=1")).hash;
  assert.equal(hashOf(file), hashOf(pack, "--mod=gravity"));
  assert.notEqual(hashOf(file), hashOf(pack));

  const older = {
    ...unzipSync(readFileSync(file)),
    "stock/scripts/powerups/wide.lua": "return Powerup { duration = 77 }",
  };
  delete older["stock/scripts/rules/scoring.lua"];
  await tab.drop([zipOf("older.hotbrick", older)]);
  await tab.answer(/Open older.hotbrick\?/, "Go on");
  await tab.waitForText("#list > div", /wide/);
  await until("the older stock", async () =>
    /^77.*\tnil$/.test(await tab.evaluateLua('powerups.kind("wide").duration, rules.scoring')),
  );

  const byHand = {
    "top/levels/a.lua": 'return Level { map = "gg" }',
    "__MACOSX/top/levels/._a.lua": "\0",
    "top/.DS_Store": "\0",
  };
  await tab.drop([zipOf("hand.zip", byHand)]);
  await tab.answer(/Open hand.zip\?/, "Go on");
  await tab.waitForText("#list > div", /^Levels\s+a\s*$/i);
});

test("Open refuses what is no pack, or is vast, and the work stays", needs("files"), async (t) => {
  const tab = await withPetals(t, 6);
  const level = { "levels/1.lua": 'return Level { map = "r" }' };
  const [text, vast] = [join(folder, "text.hotbrick"), join(folder, "vast.hotbrick")];
  for (const path of [text, vast]) writeFileSync(path, "no zip");
  truncateSync(vast, 200 << 20);
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`levels/${at}.lua`, ""]));
  for (const [path, message] of [
    [text, /text.hotbrick: cannot read this zip/],
    [vast, /at most 64 MiB/],
    [zipOf("bomb.zip", { ...level, "assets/a.wav": new Uint8Array(65 << 20) }), /at most 64 MiB/],
    [zipOf("many.zip", many), /at most 2,000 files/],
    [zipOf("out.zip", { ...level, "../x.lua": "" }), /leads out of it/],
    [zipOf("photos.zip", { "a.jpg": "" }), /not a pack/],
  ]) {
    await tab.pick("Open", path);
    await tab.answer(message, "Close");
  }
  await tab.assertPetals(6);
});

/** Calls `change` with the offset of the flags, which the method follows, in each local and each central header. */
function forEachHeader(zip, change) {
  for (const [mark, offset] of [
    ["PK\x03\x04", 6],
    ["PK\x01\x02", 8],
  ]) {
    for (let at = zip.indexOf(mark); at >= 0; at = zip.indexOf(mark, at + 1)) change(at + offset);
  }
}

test("Open reads a zip's names as the engine does, and a download keeps the notices", needs("files"), async (t) => {
  const tab = await openPlayground(t);
  const level = 'return Level { map = "rr" }';
  const unflag = (zip) => forEachHeader(zip, (at) => zip.writeUInt16LE(0, at));
  const inLatin1 = (zip) => {
    for (let at; (at = zip.indexOf("caf_")) >= 0;) zip[at + 3] = 0xe9;
  };
  const asPpmd = (zip) => forEachHeader(zip, (at) => zip.writeUInt16LE(98, at + 2));
  for (const [path, message] of [
    [zipOf("legacy.zip", { "levels/caf_.lua": level }, inLatin1), /legacy.zip: .*(encoding|UTF-8)/],
    [zipOf("ppmd.zip", { "levels/1.lua": level }, asPpmd), /ppmd.zip: .*compress/i],
  ]) {
    await tab.pick("Open", path);
    await tab.answer(message, "Close");
  }
  await tab.drop({ "game.7z": Buffer.from("377abcaf271c0004".padEnd(64, "0"), "hex") });
  await tab.answer(/game.7z: .*zip/, "Close");

  const cover = new PNG({ width: 900, height: 900 });
  randomBytes(cover.data.length).copy(cover.data);
  const kept = {
    "levels/점수.lua": level,
    // These two letters are also the Latin-1 reading of "é" in UTF-8.
    "levels/Ã©.lua": level,
    "LICENSES/CC0-1.0.txt": "No rights reserved.",
    "scripts/lib/LICENSE": "The library's licence.",
    "assets/fonts/OFL.txt": "The font's licence.",
    "cover.png": PNG.sync.write(cover),
  };
  // macOS also decomposes the letters of a name.
  const fromMac = Object.entries(kept).map(([path, content]) => [`놀이/${path}`.normalize("NFD"), content]);
  // Some Windows tools put the real name into an extra field, after a version and the checksum of the plain name.
  const extra = { 0x7075: Buffer.concat([Buffer.from("01e23d5eec", "hex"), Buffer.from("놀이/levels/été.lua")]) };
  fromMac.push(["ete.lua", [Buffer.from(level), { extra }]]);
  kept["levels/été.lua"] = level;
  await tab.drop([zipOf("mac.zip", Object.fromEntries(fromMac), unflag)]);
  await tab.waitForText("#list > div", /점수/);
  const downloaded = unzipSync(readFileSync(await tab.download("A .hotbrick file")));
  for (const [path, content] of Object.entries(kept)) {
    assert.ok(Buffer.from(content).equals(downloaded[path] ?? Buffer.of()), `${path} is lost or changed`);
  }
});

test("Open takes a zip that is compressed with BZip2, as the engine does", async (t) => {
  const zip =
    "UEsDBC4AAAAMAAAAIQA7kQNbQgAAABoAAAANAAAAbGV2ZWxzL2J6Lmx1YUJaaDkxQVkmU1kJDRn3AAAJnYBQAAACAAQyB1cKIAAxQ00wAFDRoek9TalwJD81WGkwXYpZVnp8XckU4UJAJDRn3FBLAQIuAy4AAAAMAAAAIQA7kQNbQgAAABoAAAANAAAAAAAAAAAAAACAAQAAAABsZXZlbHMvYnoubHVhUEsFBgAAAAABAAEAOwAAAG0AAAAAAA==";
  const tab = await openPlayground(t);
  await tab.drop({ "bzip2.zip": Buffer.from(zip, "base64") });
  await tab.waitForCode(/^return Level { map = "b" }$/);
});
