// This is the entry point of a page that plays one game.
import { make } from "./dom";
import { readEmbedded } from "./embedded";
import { compileEngine, Engine } from "./engine";
import { GameView } from "./game-view";
import { isGuestPage, prepareGuestPage } from "./guest-page";
import { withLoadingScreen } from "./loading";
import { handleRequest } from "./requests";
import { Sockets } from "./sockets";

const SWITCHES = ["bot", "mute", "tools"];
const OPTIONS = ["level", "seed", "ticks", "skill", "difficulty", "date", "language", "option"];
const GUEST_FLAGS = ["--bot", "--mute", "--skill=", "--language="];
const PACK = "game.hotbrick";

/** Reads flags such as `#bot&seed=3`. Unknown ones are ignored, since a host may add its own. */
function commandLine(flags: URLSearchParams): string[] {
  const switches = SWITCHES.filter((name) => flags.has(name)).map((name) => `--${name}`);
  const options = OPTIONS.flatMap((name) =>
    (name === "option" ? flags.getAll(name) : flags.getAll(name).slice(0, 1)).map((value) => `--${name}=${value}`),
  );
  if (isGuestPage()) {
    const own = [...switches, ...options].filter((flag) => GUEST_FLAGS.some((start) => flag.startsWith(start)));
    return ["join", location.href, "--record=game.hbr", ...own];
  }
  return [...(flags.has("run") ? ["run"] : ["play", "--record=game.hbr"]), PACK, ...switches, ...options];
}

/** Shows what `--licenses` prints, in place of the game. */
async function showLicenses(pack: Uint8Array<ArrayBuffer>): Promise<void> {
  const lines: string[] = [];
  const engine = await Engine.start(
    await compileEngine(),
    () => undefined,
    (line) => void lines.push(line),
  );
  engine.files.writeFile(PACK, pack);
  engine.command(["play", ...(isGuestPage() ? [] : [PACK]), "--licenses"]);
  document.body.append(make("pre", { id: "licenses", tabIndex: 0, textContent: lines.join("\n") }));
}

withLoadingScreen(async () => {
  const flags = new URLSearchParams(location.hash.slice(1));
  const game = readEmbedded("game");
  if (flags.has("licenses")) return showLicenses(game.bytes);
  const guestPage = prepareGuestPage();
  const view = new GameView(document.body.appendChild(document.createElement("main")));
  const sockets = new Sockets(() => view.stepIfHidden());
  const engine = await Engine.start(await compileEngine(), (request) => {
    if (request.ask === "guestPage") return guestPage();
    return "socket" in request || "url" in request
      ? sockets.handle(request)
      : handleRequest(request, game.key, game.title);
  });
  engine.files.writeFile(PACK, game.bytes);
  const began = performance.now();
  engine.command(commandLine(flags));
  performance.measure("command", { start: began });
  view.focus();
  view.show(engine, flags.has("tools"));
});
