// Drags numbers and picks colours, with a mouse and with a finger.
import assert from "node:assert/strict";
import { test } from "node:test";
import { countPixels, needs, until } from "./harness.js";
import { openPlayground } from "./playground-harness.js";

const LEVEL = `local size = 20
local shift = -0.5
local rest = size-2 + 1e-3 + 0x10 -- 7
return Level {
  name = "gold", map = "123",
  background = "navy",
  interval = 0.1,
  on_interval = function() print("size", size) end,
}`;
const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true };

function mouseOf({ page }) {
  return {
    click: (x, y) => page.mouse.click(x, y),
    down: (x, y) => page.mouse.move(x, y).then(() => page.mouse.down()),
    move: (x, y) => page.mouse.move(x, y, { steps: 3 }),
    up: () => page.mouse.up(),
  };
}

function fingerOf({ touch }) {
  let last;
  return {
    click: (x, y) => touch(1, { phase: "down", x, y }, { phase: "up", x, y }),
    down: (x, y) => touch(1, { phase: "down", ...(last = { x, y }) }),
    move: (x, y) => touch(1, { phase: "move", ...(last = { x, y }) }),
    up: () => touch(1, { phase: "up", ...last }),
  };
}

const numberOf = (tab, text) => tab.page.locator(".draggable").getByText(text, { exact: true });

for (const [device, options, pointerOf] of [
  ["mouse", {}, mouseOf],
  ["finger", PHONE, fingerOf],
]) {
  const requirements = device === "finger" ? needs("touch") : {};

  test(`a ${device} drags a number, the game follows, and one undo takes it back`, requirements, async (t) => {
    const tab = await openPlayground(t, options);
    const pointer = pointerOf(tab);
    await tab.save(LEVEL);
    for (const [handle, first, second] of [
      [".picked", 25, 30],
      [".grip", 43, 57],
    ]) {
      if (handle === ".picked") await pointer.click(...(await tab.centerOf(numberOf(tab, "20"))));
      await tab.pause();
      const [x, y] = await tab.centerOf(tab.page.locator(handle));
      await pointer.down(x, y);
      await pointer.move(x + 41, y);
      await tab.waitForText("#log", new RegExp(`size\t${first}$`));
      await tab.pause();
      await pointer.move(x + 82, y + 30);
      await tab.waitForText("#log", new RegExp(`size\t${second}$`));
      await tab.shot(`drag-${device}`);
      await pointer.up();
    }
    await tab.tap("Control+z");
    assert.equal(await tab.code(), LEVEL.replace("20", "30"));
    await tab.tap("Control+z");
    assert.equal(await tab.code(), LEVEL);
    await tab.pause();
    const { x, y, width } = await numberOf(tab, "0.1").boundingBox();
    await pointer.click(x + width - 2, y + 6);
    await tab.pause();
    await tab.type("5");
    assert.equal(await tab.code(), LEVEL.replace("0.1", "0.15"));
  });

  test(`a ${device} picks a colour, the game follows, and one undo takes it back`, requirements, async (t) => {
    const tab = await openPlayground(t, options);
    const pointer = pointerOf(tab);
    await tab.save(LEVEL);
    const swatch = tab.page.locator(".cm-content .swatch");
    assert.equal(await swatch.count(), 1);
    await swatch.scrollIntoViewIfNeeded();
    await pointer.click(...(await tab.centerOf(swatch)));
    await tab.pause();
    assert.equal(await tab.code(), LEVEL);
    const hue = await tab.page.getByLabel("Hue").boundingBox();
    await pointer.click(hue.x + hue.width / 3, hue.y + hue.height / 2);
    const pad = await tab.page.locator(".pad").boundingBox();
    await pointer.down(pad.x + 20, pad.y + pad.height - 10);
    await pointer.move(pad.x + pad.width + 5, pad.y - 5);
    await tab.waitForCode(/background = "#[0-4].ff[0-4]."/);
    const isGreen = (red, green, blue) => red < 90 && green > 200 && blue < 90;
    await until("a green sky", async () => countPixels(await tab.screenshot("playground-picked"), isGreen) > 20_000);
    await tab.shot(`picker-${device}`);
    await pointer.up();
    await pointer.click(...(await tab.centerOf(tab.page.locator(".presets").getByLabel("teal"))));
    await tab.waitForCode(/background = "#35d0d6"/);
    await pointer.click(...(await tab.centerOf(tab.page.locator("#title"))));
    await tab.page.locator(".picker").waitFor({ state: "detached" });
    await tab.page.locator(".cm-content").focus();
    await tab.tap("Control+z");
    assert.equal(await tab.code(), LEVEL);
  });
}

test("numbers can still be selected and typed over, and a drag keeps the code valid", async (t) => {
  const tab = await openPlayground(t);
  const mouse = mouseOf(tab);
  await tab.save(LEVEL);
  assert.deepEqual(await tab.page.locator(".draggable").allInnerTexts(), ["20", "-0.5", "2", "0.1"]);
  const { x, y } = await numberOf(tab, "20").boundingBox();
  await mouse.down(x + 1, y + 5);
  await mouse.move(x + 90, y + 5);
  await mouse.up();
  await tab.type("44");
  await tab.pause();
  await numberOf(tab, "44").dblclick();
  await tab.type("20");
  assert.equal(await tab.code(), LEVEL);
  assert.equal(await tab.page.locator(".grip").count(), 0);

  async function altDrag(text, pixels) {
    const [x, y] = await tab.centerOf(numberOf(tab, text));
    await tab.page.keyboard.down("Alt");
    await mouse.down(x, y);
    await tab.page.keyboard.up("Alt");
    await mouse.move(x + pixels, y);
  }
  await altDrag("-0.5", 82);
  await tab.waitForCode(/shift = 0.5\n/);
  await tab.tap("Escape");
  await mouse.up();
  assert.equal(await tab.code(), LEVEL);
  await altDrag("2", -90);
  await mouse.up();
  await tab.waitForCode(/size-0 /);
});

test("a first visit can drag the hinted number, and a palette's colours have swatches", async (t) => {
  const tab = await openPlayground(t);
  const mouse = mouseOf(tab);
  const [x, y] = await tab.centerOf(numberOf(tab, "12"));
  await mouse.down(x, y);
  await mouse.move(x + 66, y);
  await mouse.up();
  await tab.assertPetals(20);
  await tab.page.locator(".cm-content .swatch").first().click();
  await tab.tap("ArrowDown", "ArrowDown", "Escape");
  await tab.waitForCode(/COLORS = { "#[\da-f]{6}", palette.purple }/);
  await tab.tap("Control+z");
  await tab.waitForCode(/petals = 20 [^]*COLORS = { palette.pink, palette.purple }/);
});

test("the playground fits a phone, upright and sideways", async (t) => {
  const tab = await openPlayground(t, PHONE);
  for (const size of [PHONE.viewport, { width: 844, height: 390 }]) {
    await tab.page.setViewportSize(size);
    await tab.frames(3);
    await tab.shot(`${size.width}-wide`);
    for (const part of await tab.page.locator("main button:visible, canvas, #editor").all()) {
      const box = await part.boundingBox();
      assert.ok(box.x + box.width <= size.width && box.y + box.height <= size.height, await part.innerText());
    }
    for (const button of ["Games", "Add a file"]) {
      await tab.page.getByRole("button", { name: button }).click();
      await tab.dialog.waitFor();
      await tab.shot(`${size.width}-${button}`);
      await tab.tap("Escape");
    }
  }
});
