// A page that plays one game.
import { answer } from "./answers";
import { behindCurtain } from "./curtain";
import { compileEngine, Engine } from "./engine";
import { readPart } from "./parts";
import { Stage } from "./stage";

const SWITCHES = ["bot", "mute", "tools"];
const OPTIONS = ["level", "seed", "ticks", "skill", "difficulty", "date"];
const PACK = "game.hotbrick";

/** From `#bot&seed=3`. Anything else there is left alone, since a host may add its own. */
function commandLine(flags: URLSearchParams): string[] {
  const switches = SWITCHES.filter((name) => flags.has(name)).map((name) => `--${name}`);
  const options = OPTIONS.filter((name) => flags.has(name)).map((name) => `--${name}=${flags.get(name)}`);
  return [...(flags.has("run") ? ["run"] : ["play", "--record=game.hbr"]), PACK, ...switches, ...options];
}

behindCurtain(async () => {
  const flags = new URLSearchParams(location.hash.slice(1));
  const game = readPart("game");
  const stage = new Stage(document.body.appendChild(document.createElement("main")));
  const engine = await Engine.start(await compileEngine(), (question) => answer(question, game.key, game.title));
  engine.files.writeFile(PACK, game.bytes);
  const began = performance.now();
  engine.command(commandLine(flags));
  performance.measure("command", { start: began });
  stage.takeFocus();
  stage.show(engine, flags.has("tools"));
});
