// Drives the playground as a visitor would.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { exported, folder, open, until } from "./harness.js";

export const PLAYGROUND = exported("--edit");
export const FIRST_LEVEL = "levels/01_bloom.lua";
/** The first level's map has so many bricks, besides its petals. */
export const MAP_BRICKS = 23;

export const SAVED = /^Saved in this browser/;

/** Takes the contents by path, and returns the path of the zip. `tamper` may change its bytes in place. */
export function zipOf(name, files, tamper = () => undefined) {
  const entries = Object.entries(files).map(([path, it]) => [path, typeof it === "string" ? strToU8(it) : it]);
  const zip = Buffer.from(zipSync(Object.fromEntries(entries)));
  tamper(zip);
  writeFileSync(join(folder, name), zip);
  return join(folder, name);
}

let asked = 0;

export async function openPlayground(t, { path = PLAYGROUND, ...options } = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const tab = await open(t, path, { viewport: { width: 1280, height: 720 }, permissions, ...options });
  await tab.ready();
  const { page } = tab;
  const dialog = page.locator("dialog").last();
  const playground = {
    ...tab,
    dialog,
    shot: (name) => tab.screenshot(`playground-${name}`, "body"),
    /** Presses a button of the dialog, if there is one, and else of the page. */
    async click(name) {
      const within = (await dialog.count()) > 0 ? dialog : page;
      await within.getByRole("button", { name, exact: true }).click();
    },
    /** Waits until an element's text matches. */
    async waitForText(selector, pattern) {
      let text;
      const matches = async () => pattern.test((text = (await page.locator(selector).allInnerTexts()).join("\n")));
      await until(() => `${pattern} in ${selector}, which ends: ${text.slice(-600)}`, matches);
      return text;
    },
    waitForCode: (pattern) => playground.waitForText(".cm-line", pattern),
    /** Opens the game's settings, and returns the id in them. */
    async gameId() {
      await playground.openFile("scripts/game.lua");
      return /\bid = "(.*?)"/.exec(await playground.waitForCode(/Game/))?.[1];
    },
    /** Waits for a dialog, and answers it. */
    async answer(pattern, button) {
      await playground.waitForText("dialog:last-of-type", pattern);
      const shown = await dialog.elementHandle();
      await playground.click(button);
      await shown.waitForElementState("hidden");
    },
    openFile: (path) => page.locator("#list").getByTitle(path, { exact: true }).click(),
    /** Replaces the open file's text, as a paste does. */
    async write(text) {
      await page.locator(".cm-content").focus();
      await page.keyboard.press("Control+a");
      // Firefox drops the data of a `ClipboardEvent` that a script has made.
      await page.locator(".cm-content").evaluate((editor, text) => {
        const paste = new Event("paste", { bubbles: true, cancelable: true });
        editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => text } }));
      }, text);
    },
    /** Types key by key, and gives the completions time to open before each Enter, as a person does. */
    async type(text) {
      for (const [at, line] of text.split("\n").entries()) {
        if (at > 0) await playground.pause().then(() => page.keyboard.press("Enter"));
        await page.keyboard.type(line);
      }
    },
    /** Waits longer than the completions take to open and to accept a key, and than a double click takes. */
    async pause() {
      await page.waitForTimeout(650);
      await tab.frames(2);
    },
    code: async () => (await page.locator(".cm-line").allTextContents()).join("\n"),
    /** Returns the centre of an element. */
    async centerOf(locator) {
      const { x, y, width, height } = await locator.boundingBox();
      return [x + width / 2, y + height / 2];
    },
    async save(text) {
      await playground.write(text);
      await tab.tap("Control+s");
    },
    /** Evaluates Lua in the game's console, and closes that again. */
    async evaluateLua(expression) {
      const mark = `answer ${++asked}`;
      await playground.click("Console F4");
      await page.locator("#game input:focus").waitFor({ state: "attached" });
      await page.keyboard.insertText(`print("${mark}", ${expression})`);
      await tab.tap("Enter", "F4");
      const printed = await playground.waitForText("#log", new RegExp(`${mark}\t`));
      return printed.split(`${mark}\t`)[1].split("\n")[0];
    },
    async assertPetals(petals) {
      assert.equal(await playground.evaluateLua("bricks.count()"), String(MAP_BRICKS + petals));
    },
    async reload() {
      await page.reload();
      await tab.ready();
    },
    /** Drops files on the page. It takes their contents by name, or their paths on the disk. */
    async drop(files) {
      const named = Array.isArray(files) ? files.map((it) => [basename(it), readFileSync(it)]) : Object.entries(files);
      const encoded = named.map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
      const dataTransfer = await page.evaluateHandle((encoded) => {
        const transfer = new DataTransfer();
        const bytesOf = (text) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
        for (const [name, text] of encoded) transfer.items.add(new File([bytesOf(text)], name));
        return transfer;
      }, encoded);
      await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
    },
    /** Answers the browser's dialog that a button opens. */
    async pick(button, files) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), playground.click(button)]);
      await chooser.setFiles(files);
    },
    /** Downloads the game, and returns the path of the file. */
    async download(option) {
      await playground.click("Download");
      return tab.downloaded(() => dialog.getByRole("button", { name: option }).click());
    },
  };
  return playground;
}
