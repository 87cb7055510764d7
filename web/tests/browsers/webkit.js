// Drives WebKitGTK's MiniBrowser. Playwright reads the page through the remote inspector, and xdotool types and clicks.
// WebKitWebDriver cannot serve here, since it shuts the inspector out and has neither a console nor start-up scripts.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { webkit } from "playwright-core";
import { internalsOf, startDisplay, until } from "./common.js";
import { countInput, realKeyboard, realMouse } from "./x11-input.js";

export const LACKS = {
  devtools: "only Chromium has the DevTools protocol, which drives input methods, safe areas and cancelled touches",
  touch: "WebKitGTK's driver sends a touch as a mouse click",
  files: "WebKit's inspector cannot answer a file dialog",
  unload: "WebKit's inspector does not report the question that a closing page asks",
};

const display = await startDisplay();
const run = promisify(execFile);
const { xdotool } = display;

function findMiniBrowser() {
  const paths = execFileSync("dpkg", ["--search", "*/MiniBrowser"], { encoding: "utf8" });
  return /\/.*/.exec(paths)[0];
}

async function listen(respond) {
  const server = createServer(respond);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

async function freePort() {
  const server = await listen();
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Playwright expects an iPhone's list of tabs, so it is served one that has only this socket. */
async function connect(socket) {
  const list = await listen((_, response) => response.end(JSON.stringify([{ webSocketDebuggerUrl: socket }])));
  return webkit
    .connectOverCDP(`http://127.0.0.1:${list.address().port}`)
    .finally(() => list.close().closeAllConnections());
}

/** This runs in the page. MiniBrowser would ask where to save each download. */
function keepDownloads() {
  const [blobs, { createObjectURL }, { click }] = [new Map(), URL, HTMLElement.prototype];
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) window.download = { name: this.download, blob: blobs.get(this.href) };
    else click.call(this);
  };
}

/** A page that gets a closed tab's process gets a new frame id too, while Playwright waits under the old one. */
function followFrameId(page) {
  const waiting = internalsOf(page).delegate._pendingMainFrameLoaderResolvers;
  waiting.get = () => [...waiting.values()].at(-1);
}

/** Gives a page a window's real input, and makes the window's size its viewport. */
async function attachWindow(page, window, viewport, scale) {
  const innerSize = () => page.evaluate(() => [innerWidth, innerHeight]);
  const toolbar = await page.evaluate(() => outerHeight - innerHeight);
  const internals = internalsOf(page);
  internals.keyboard._raw = realKeyboard(xdotool, page);
  internals.mouse._raw = realMouse(xdotool, page, (x, y) => [x * scale, (y + toolbar) * scale]);
  // The inspector's picture of a canvas is a frame behind, so this takes one of the display.
  internals.delegate.takeScreenshot = async (_progress, _format, inDocument, inViewport) => {
    const { x, y, width, height } = inDocument ?? inViewport;
    const [left, top, wide, high] = [x, y + toolbar, width, height].map((length) => Math.round(length * scale));
    await page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
    const args = ["-silent", "-window", "root", "-crop", `${wide}x${high}+${left}+${top}`, "+repage", "png24:-"];
    return (await run("import", args, { env: display.env, encoding: "buffer", maxBuffer: Infinity })).stdout;
  };
  page.bringToFront = () => xdotool("windowraise", window, "windowfocus", "--sync", window);
  // Playwright only calls `window.close()`, which WebKit ignores in a window that has a history.
  const disconnect = internals.delegate.closePage.bind(internals.delegate);
  internals.delegate.closePage = async () => {
    await page.bringToFront();
    await xdotool("key", "ctrl+w");
    await until("the window to close", () =>
      xdotool("getwindowname", window).then(
        () => false,
        () => true,
      ),
    );
    await disconnect();
  };
  page.setViewportSize = async ({ width, height }) => {
    await xdotool("windowmove", window, 0, 0, "windowsize", window, width * scale, (height + toolbar) * scale);
    await until(`a viewport of ${width} by ${height}`, async () => `${await innerSize()}` === `${width},${height}`);
  };
  await page.setViewportSize(viewport);
  await page.bringToFront();
  await page.addInitScript(keepDownloads);
  await page.addInitScript(countInput);
}

/** A context is a browser with a profile of its own, whose first window opens the others. */
export async function newContext({ viewport, deviceScaleFactor = 1 }) {
  const profile = mkdtempSync(join(tmpdir(), "hotbrick-webkit-"));
  const inspector = `127.0.0.1:${await freePort()}`;
  // Only a page from the disk may navigate to another one.
  const blank = join(profile, "blank.html");
  writeFileSync(blank, '<body onload="document.title = `Loaded`">');
  const settings = ["enable-developer-extras", "javascript-can-open-windows-automatically"];
  const homes = { XDG_DATA_HOME: profile, XDG_CACHE_HOME: profile, XDG_CONFIG_HOME: profile };
  // The process that draws outlives the browser, and would write its cache into the profile as that is removed.
  const cache = { MESA_SHADER_CACHE_DIR: resolve("../target/web/shader-cache") };
  const env = {
    ...display.env,
    ...homes,
    ...cache,
    WEBKIT_INSPECTOR_HTTP_SERVER: inspector,
    GDK_SCALE: deviceScaleFactor,
  };
  const args = [...settings.map((name) => `--${name}=true`), `file://${blank}`];
  const browser = spawn(process.env.MINIBROWSER ?? findMiniBrowser(), args, { env, stdio: "ignore" });
  const exited = once(browser, "exit");
  const [known, connections] = [new Set(), []];
  const findNew = (what, list) => until(what, async () => (await list().catch(() => []))?.find((it) => !known.has(it)));

  async function nextWindow() {
    const listSockets = async () => (await (await fetch(`http://${inspector}`)).text()).match(/\/socket\/[\w/]+Page/g);
    const listWindows = async () => (await xdotool("search", "--onlyvisible", "--pid", browser.pid)).split("\n");
    const window = await findNew("a window", listWindows);
    // A page that is still loading can leave a connection unanswered.
    await until("a new page", async () => (await xdotool("getwindowname", window)).includes("Loaded"));
    const socket = await findNew("a socket", listSockets);
    known.add(socket).add(window);
    connections.push(await connect(`ws://${inspector}${socket}`));
    return { window, page: connections.at(-1).contexts()[0].pages()[0] };
  }

  const opener = await nextWindow();
  return {
    async newPage() {
      await opener.page.evaluate(() => void open(location.href, "_blank", "noopener"));
      const { page, window } = await nextWindow();
      followFrameId(page);
      await attachWindow(page, window, viewport, deviceScaleFactor);
      return page;
    },
    async close() {
      for (const connection of connections.splice(0)) await connection.close();
      browser.kill();
      await exited;
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export const close = () => display.stop();

export async function download(page, action) {
  await page.evaluate(() => delete window.download);
  await action();
  const name = await until("a download", () => page.evaluate(() => window.download?.name));
  const address = await page.evaluate(async () => {
    const reader = new FileReader();
    reader.readAsDataURL(window.download.blob);
    return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
  });
  return { name, saveAs: (path) => writeFileSync(path, address.split(",")[1], "base64") };
}
