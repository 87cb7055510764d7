// The buttons above the game, and the keys that work wherever the focus is.
import { find } from "../dom";
import type { Frame } from "../engine";
import { isForInputMethod } from "../keyboard";
import type { Bench } from "./bench";
import { attempt } from "./dialog";

type Tools = Omit<Frame["workbench"], "level">;

const KEYS: Record<keyof Tools, string> = { inspector: "f1", painting: "f2", console: "f4" };
const TOOLS = Object.keys(KEYS) as (keyof Tools)[];
/** These leave the keys with the editor. */
const REMOTE_KEYS = ["f3", "f5", "f6"];

export function watchTools(bench: Bench): void {
  const { stage, runner } = bench;
  let open: Tools = { inspector: false, painting: false, console: false };

  /** The one that was asked for since the last frame. */
  let wanted: keyof Tools | undefined;

  function press(key: string): void {
    runner.save();
    if (!REMOTE_KEYS.includes(key)) stage.takeFocus();
    // These two would take the key for themselves.
    for (const tool of ["console", "painting"] as const) if (open[tool] && key !== KEYS[tool]) stage.tap(KEYS[tool]);
    stage.tap(key);
    wanted = TOOLS.find((tool) => KEYS[tool] === key && !open[tool]);
  }

  function restart(level?: string): void {
    void attempt("The game does not start", () => bench.restart(level));
    if (!runner.hasBot) stage.takeFocus();
  }

  for (const tool of TOOLS) find(document, `#${tool}`).onclick = () => press(KEYS[tool]);
  runner.onFrame = (frame) => {
    for (const tool of TOOLS.filter((tool) => open[tool] !== frame.workbench[tool])) {
      find(document, `#${tool}`).ariaPressed = String(frame.workbench[tool]);
    }
    open = frame.workbench;
    if (wanted && !open[wanted]) stage.send({ do: "tell", text: "The tools open in a game, and not in its menus" });
    wanted = undefined;
  };
  find(document, "#restart").onclick = () => restart();
  find(document, "#play-level").onclick = () => restart(bench.path);
  const bot = find(document, "#bot");
  bot.onclick = () => {
    runner.hasBot = !runner.hasBot;
    bot.ariaPressed = String(runner.hasBot);
    restart(runner.level);
  };

  function takeKey(event: KeyboardEvent): void {
    if (isForInputMethod(event)) return;
    const [key, hasCtrl] = [event.key.toLowerCase(), (event.ctrlKey && !event.altKey) || event.metaKey];
    if (hasCtrl && (key === "s" || (event.code === "KeyS" && !/^[a-z]$/.test(key)))) runner.save();
    else if (document.querySelector("dialog")) return;
    else if (hasCtrl && key === "enter") (stage.hasKeys ? bench : stage).takeFocus();
    else if (/^f[1-6]$/.test(key) && !hasCtrl && !event.altKey && !event.shiftKey && !stage.hasKeys) press(key);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("keydown", takeKey, true);
}
