// Adds levels and plays them, whatever they are called.
import assert from "node:assert/strict";
import { test } from "node:test";
import { exported, packOf, until } from "./harness.js";
import { openPlayground } from "./playground-harness.js";

function pageWithLevels(...names) {
  const levels = names.map((name) => [`levels/${name}.lua`, `return Level { name = "${name}", map = "r" }`]);
  return exported(packOf(Object.fromEntries(levels)), "--edit");
}

test("Add puts a level last, whatever it and the others are called", async (t) => {
  for (const [others, ...additions] of [
    [
      ["01_a", "09_b"],
      ["01_again", "10_again"],
      ["boss", "boss"],
      ["2", "z1_2"],
    ],
    [
      ["9", "10", "011"],
      ["", "11_new"],
      ["3", "12_3"],
    ],
    [
      ["Moon", "zebra"],
      ["Alpha", "zz1_Alpha"],
      ["", "zz2_new"],
    ],
    [
      ["level 9", "Level 10", "été"],
      ["end", "été_1_end"],
    ],
  ]) {
    const tab = await openPlayground(t, { path: pageWithLevels(...others) });
    for (const [at, [typed, name]] of additions.entries()) {
      await tab.click("Add a file");
      await tab.type(typed);
      await tab.waitForText(".field-note", new RegExp(`It plays last, as levels/${name}.lua`));
      await tab.shot("add-level");
      await tab.tap("Enter");
      await tab.waitForText("#list [aria-current]", new RegExp(`^${name}$`));
      const count = others.length + at + 1;
      assert.equal(
        await tab.page
          .locator("#list button")
          .nth(count - 1)
          .innerText(),
        name,
      );
      await tab.click("Play it");
      await until("the last level", async () => (await tab.evaluateLua("game.level.index")) === String(count));
    }
    await tab.page.close();
  }
});

test("a level whose file is named 2 plays like any other", async (t) => {
  const tab = await openPlayground(t, { path: pageWithLevels("2", "3", "4") });
  assert.equal(await tab.evaluateLua("game.level.name"), "2");
  for (const button of ["Play it", "Bot"]) {
    await tab.openFile("levels/3.lua");
    await tab.click(button);
    await tab.waitForText("#log", /^$/);
    await tab.pause();
    assert.equal(await tab.evaluateLua("game.level.name"), "3");
  }
});
