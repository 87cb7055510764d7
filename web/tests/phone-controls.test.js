// Steers a game with fingers on the canvas, and with the buttons that the page puts beside it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { exported, needs, packOf } from "./harness.js";
import { middleOf, openPhone, PHONES } from "./phone-harness.js";
import { loggingPage } from "./player-harness.js";

/** Returns the page of a game without a paddle, which prints the actions that are held whenever they change. */
function pageWith(settings) {
  const level = `return Level { rules = {}, paddle = false, background = "#234", on_tick = function(self)
    local held = "held"
    for player = 1, game.players do
      for _, action in ipairs { "left", "right", "up", "down", "fire" } do
        if input.down(action, player) then held = held .. " " .. action .. player end
      end
    end
    if held ~= self.held then print(held) end
    self.held = held
  end }`;
  return exported(packOf({ "levels/1.lua": level, "scripts/game.lua": `return Game { ${settings} }` }));
}

const buttonsOf = (...buttons) => `touch = { ${buttons.map((fields) => `{ ${fields} }`).join(", ")} }`;
const LONG_LABEL = `<b>Launch</b> ${"the rocket ".repeat(9)}`.trim();
const allActions = pageWith("");
const pair = pageWith(buttonsOf('action = "left"', 'action = "right"'));
const labelled = pageWith(buttonsOf('action = "down", label = "Cabin"', `action = "fire", label = "${LONG_LABEL}"`));
const ofPlayer = (player) =>
  ["left", "right", "up", "down", "fire"].map(
    (it) => `action = "${it}", player = ${player}, label = "${it[0]}${player}"`,
  );
const twoPlayers = pageWith(`players = 2, ${buttonsOf(...ofPlayer(1), ...ofPlayer(2))}`);

async function playing(t, path, held) {
  const phone = await openPhone(t, path, held, { flags: "level=1" });
  await phone.page.locator(".hand button").first().waitFor();
  return { ...phone, placeOf: async (name) => middleOf(await phone.button(name).boundingBox()) };
}

/** Checks that the canvas and all buttons are at least 44 px, lie inside the margins, and do not overlap. */
async function assertLaidOut(phone, { top = 0, right = 0, bottom = 0, left = 0 } = {}) {
  const { width, height, boxes } = await phone.page.evaluate(() => {
    const boxes = [...document.querySelectorAll("canvas, button:not([hidden])")].map((it) =>
      it.getBoundingClientRect(),
    );
    return { width: innerWidth, height: innerHeight, boxes: boxes.map((box) => box.toJSON()) };
  });
  boxes.forEach((box, at) => {
    const place = JSON.stringify(box);
    assert.ok(box.width >= 44 && box.height >= 44, `${place} is small`);
    assert.ok(box.left >= left && box.top >= top, `${place} sticks out`);
    assert.ok(box.right <= width - right && box.bottom <= height - bottom, `${place} sticks out`);
    const overlaps = (other) =>
      Math.min(box.right, other.right) - Math.max(box.left, other.left) > 0.1 &&
      Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 0.1;
    assert.equal(boxes.slice(at + 1).find(overlaps), undefined, `${place} is covered`);
  });
}

for (const [held, screen] of Object.entries(PHONES)) {
  test(`${held}, a finger steers, and a second finger fires`, needs("touch"), async (t) => {
    const phone = await openPhone(t, loggingPage, held);
    const pixels = await phone.page.locator("canvas").evaluate((canvas) => canvas.width / devicePixelRatio);
    assert.ok(Math.abs(pixels - (await phone.canvasBox()).width) < 1);
    await phone.choose(0, 5);
    await phone.waitForLog(/^paddle\t400$/);
    await assertLaidOut(phone);
    await phone.down(0, await phone.inView(400, 550));
    await phone.move(0, await phone.inView(200, 550));
    await phone.waitForLog(/^paddle\t(19[89]|20[012])$/);
    await phone.up(0);
    await phone.frames(3);
    assert.ok(!phone.lines.includes("launched"));
    await phone.down(0, await phone.inView(200, 550));
    await phone.tap(await phone.inView(700, 300), 1);
    await phone.waitForLog(/^launched/);
    assert.match(await phone.waitForLog(/^paddle/), /\t(19[89]|20[012])$/);
  });

  test(`${held}, a game without a paddle gets a d-pad and a fire button`, needs("touch"), async (t) => {
    const phone = await playing(t, allActions, held);
    await assertLaidOut(phone);
    await phone.shot("d-pad");
    const [left, right, up, down, fire] = await Promise.all([..."←→↑↓●"].map(phone.placeOf));
    assert.ok(left.x < up.x && up.x === down.x && up.x < right.x && up.y < left.y && right.y < down.y);
    assert.ok(right.x < screen.width / 2 && fire.x > screen.width / 2);
    const canvas = await phone.canvasBox();
    assert.ok(held === "upright" ? up.y > canvas.y + canvas.height : right.x < canvas.x);

    await phone.down(0, left);
    await phone.down(1, fire);
    await phone.waitForLog(/^held left1 fire1$/);
    await phone.move(0, up);
    await phone.waitForLog(/^held up1 fire1$/);
    await phone.down(2, { x: fire.x + 10, y: fire.y });
    await phone.up(1);
    await phone.move(0, middleOf(canvas));
    assert.equal(await phone.waitForLog(/^held/), "held fire1");
    await phone.up(2);
    await phone.waitForLog(/^held$/);
    await phone.up(0);
  });

  test(`${held}, a game's own buttons go under the thumbs that suit them`, needs("touch"), async (t) => {
    for (const [name, path, left, right, wanted] of [
      ["pair", pair, "←", "→", /^held left1 right1$/],
      ["labelled", labelled, "Cabin", LONG_LABEL, /^held down1 fire1$/],
      ["two-players", twoPlayers, "f1", "u2", /^held fire1 up2$/],
    ]) {
      const phone = await playing(t, path, held);
      await phone.shot(name);
      await assertLaidOut(phone);
      assert.ok((await phone.placeOf(left)).x < screen.width / 3 && (await phone.placeOf(right)).x > screen.width / 2);
      await phone.down(0, left);
      await phone.down(1, right);
      await phone.waitForLog(wanted);
      await phone.up(0);
      await phone.up(1);
      await phone.page.close();
    }
  });

  test(`${held}, the page avoids a notch, and a cancelled touch lets go`, needs("touch", "devtools"), async (t) => {
    const phone = await playing(t, allActions, held);
    const insets = held === "upright" ? { top: 47, bottom: 34 } : { left: 47, right: 47, bottom: 21 };
    const session = await phone.context.newCDPSession(phone.page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await phone.frames(3);
    await assertLaidOut(phone, insets);
    await phone.down(0, "●");
    await phone.waitForLog(/^held fire1$/);
    await phone.cancel(0);
    await phone.waitForLog(/^held$/);
  });
}

test("the buttons follow a phone that is turned, and leave when a key is pressed", needs("touch"), async (t) => {
  const phone = await playing(t, allActions, "upright");
  await phone.page.setViewportSize(PHONES.sideways);
  await phone.frames(3);
  await assertLaidOut(phone);
  await phone.page.keyboard.press("a");
  await phone.button("●").waitFor({ state: "hidden" });
  await phone.tap(await phone.inView(400, 300));
  await phone.button("●").waitFor();
});
