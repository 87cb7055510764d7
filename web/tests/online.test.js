// Plays games over the network, between the real binary and pages. Every socket is on the loopback address.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer } from "node:tls";
import { BINARY, exported, folder, needs, open, packOf, ROOT, until } from "./harness.js";
import { middleOf, openPhone } from "./phone-harness.js";

const LEVEL = `return Level { map = "ryyr", rules = {}, interval = 0.5,
  on_start = function() game.players = 3 paddles.add { side = "top", player = 2, y = 60 } end,
  on_interval = function() print("playing") end,
  on_key = function(_, _, action, player)
    game.saved.pressed = true
    print("first", action, player)
  end }`;
const SMALL = { viewport: { width: 480, height: 360 } };

/** Starts the binary, which ends with its test. */
function started(t, args, extra = {}) {
  const env = { ...process.env, HOTBRICK_PLAYERS: join(ROOT, "target/web/players"), XDG_DATA_HOME: folder, ...extra };
  const [child, lines] = [spawn(BINARY, args, { env }), []];
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", (line) => lines.push(line));
  t.after(() => child.kill("SIGKILL"));
  const line = (pattern) =>
    until(
      () => `${pattern} in ${lines.slice(-5).join("\n")}`,
      () => lines.find((line) => pattern.test(line)),
    );
  return { child, lines, line };
}

/** Repeats a player's action until all have printed it. A guest's inputs count only once it has caught up. */
async function actUntilSeen(act, pattern, ...machines) {
  const isSeen = () => machines.every(({ lines }) => lines.some((line) => pattern.test(line)));
  await until(`${pattern} on every machine`, async () => isSeen() || void (await act()));
}

async function guestAt(t, link) {
  const tab = await open(t, new URL(link), { ...SMALL, isOnline: true });
  await tab.ready();
  await tab.waitForLog(/^playing/);
  return tab;
}

test("a desktop hosts two pages, one of them a phone, and its save reaches both", needs("touch"), async (t) => {
  const pack = packOf({ "levels/1.lua": LEVEL });
  const host = started(t, ["host", pack, "--no-window", "--listen=127.0.0.1:0"]);
  const link = await host.line(/^http/);
  const tab = await guestAt(t, link);
  const phone = await openPhone(t, new URL(link), "upright", { isOnline: true });
  const all = [host, tab, phone];
  await tab.page.bringToFront();
  await actUntilSeen(() => tab.tap("ArrowUp"), /^first\tup\t2/, ...all);
  await phone.page.bringToFront();
  writeFileSync(join(pack, "levels/1.lua"), LEVEL.replace("first", "second"));
  await actUntilSeen(async () => phone.tap(middleOf(await phone.canvasBox())), /^second\tfire\t3/, ...all);
  await phone.shot("online");
  await phone.tap("Pause or back");
  await phone.menuOf(2);
  await phone.shot("online-menu");
  assert.ok(!host.lines.some((line) => /out of step/.test(line)));
});

test("a guest whose tab gets no frames stays in the game", async (t) => {
  const host = started(t, ["host", packOf({ "levels/1.lua": LEVEL }), "--no-window", "--listen=127.0.0.1:0"]);
  const tab = await guestAt(t, await host.line(/^http/));
  await tab.page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  // The bot fires for a player who is away.
  await tab.waitForLog(/^first\tfire\t2/);
  for (let line = 0; line < 4; line++) await tab.waitForLog(/^playing/);
});

test("two browsers play an export through a relay, and only the host stores data", needs("touch"), async (t) => {
  const relay = await started(t, ["relay", "--listen=127.0.0.1:0"]).line(/^ws:/);
  const page = exported(packOf({ "levels/1.lua": LEVEL }), `--relay=${relay}`);
  const prepare = () => Object.defineProperty(navigator, "share", { value: ({ url }) => console.log(url) });
  const host = await openPhone(t, page, "sideways", { prepare, isOnline: true });
  await host.tap((await host.buttons())[1]);
  await actUntilSeen(() => host.choose(1, 4), /^http/, host);
  const link = await host.waitForLog(/^http/);
  await host.shot("online-lobby");
  await host.choose(0, 4);
  // The host turns to another app to pass the link on.
  await host.page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await sleep(1000);
  const guest = await guestAt(t, link);
  await actUntilSeen(() => guest.tap("ArrowUp"), /^first\tup\t2/, host, guest);
  await guest.screenshot("online-guest");
  await host.page.evaluate(() => dispatchEvent(new Event("pagehide")));
  assert.match(await host.page.evaluate(() => Object.values(localStorage).join()), /pressed/);
  assert.equal(await guest.page.evaluate(() => origin), "null", "the page shares the relay's origin and storage");
});

test("an ordinary export may connect to nothing", () => {
  assert.match(readFileSync(exported(packOf({ "levels/1.lua": LEVEL })), "utf8"), /connect-src 'none'"/);
});

test("a relay behind a TLS proxy takes those who trust its certificate", async (t) => {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(folder, name));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=relay -addext subjectAltName=IP:127.0.0.1";
  const files = ["-addext", "basicConstraints=critical,CA:FALSE", "-keyout", key, "-out", cert];
  execFileSync("openssl", [...request.split(" "), ...files], { stdio: "ignore" });
  const { port } = new URL(await started(t, ["relay", "--listen=127.0.0.1:0"]).line(/^ws:/));
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (near) => {
    const far = connect(port, "127.0.0.1");
    near.pipe(far).pipe(near);
    for (const end of [near, far]) end.on("error", () => [near, far].forEach((socket) => socket.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());

  const [relay, trust] = [`--relay=wss://127.0.0.1:${proxy.address().port}/games`, { SSL_CERT_FILE: cert }];
  const host = started(t, ["host", "pong", "--no-window", "--bot", "--ticks=360", relay], trust);
  const link = await host.line(/^https:/);
  await started(t, ["join", link, "--no-window"]).line(/cannot connect.*certificate/);
  const guest = started(t, ["join", link, "--no-window", "--bot"], trust);
  assert.equal(await guest.line(/^\{"status"/), await host.line(/^\{"status"/));
});
