// Each browser's module exports `newContext`, `touch`, `download`, `close`, and in `LACKS` what its driver cannot do.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 60_000);

export function which(program) {
  return execFileSync("which", [program]).toString().trim();
}

/** Returns the first true result of a probe. */
export async function until(what, probe) {
  for (const began = Date.now(); Date.now() - began < TIMEOUT_MS; await sleep(30)) {
    const found = await probe();
    if (found) return found;
  }
  assert.fail(`waited in vain for ${typeof what === "function" ? what() : what}`);
}

/** Starts an X server on a free display. */
export async function startDisplay() {
  const options = ["-displayfd", "1", "-screen", "0", "2600x1700x24", "-nolisten", "tcp", "-noreset"];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${parseInt(number)}`, GDK_BACKEND: "x11" };
  delete env.WAYLAND_DISPLAY;
  const xdotool = async (...args) => (await promisify(execFile)("xdotool", args.map(String), { env })).stdout.trim();
  return { env, xdotool, stop: () => server.kill() };
}

/** Returns the object behind one of Playwright's public ones. This is not a stable API, so an upgrade may break it. */
export function internalsOf(object) {
  return object._connection.toImpl(object);
}
