// Handles the buttons above the game, and the shortcuts that work wherever the focus is.
import { find } from "../dom";
import type { Frame } from "../engine";
import { isForInputMethod } from "../keyboard";
import { reportErrors } from "./dialog";
import { isLevel } from "./kinds";
import type { Workspace } from "./workspace";

type Tools = Omit<Frame["workbench"], "level">;

const KEYS: Record<keyof Tools, string> = { inspector: "f1", painting: "f2", console: "f4" };
const TOOLS = Object.keys(KEYS) as (keyof Tools)[];
/** These shortcuts leave the focus in the editor. */
const REMOTE_KEYS = ["f3", "f5", "f6"];

function showHintsFor(open: Tools): void {
  const tool = open.console ? "console" : open.painting ? "painting" : "";
  for (const hint of document.querySelectorAll<HTMLElement>("[data-tool]")) hint.hidden = hint.dataset.tool !== tool;
}

export function setUpToolbar(workspace: Workspace): void {
  const { view, runner } = workspace;
  let open: Tools = { inspector: false, painting: false, console: false };

  /** This tool was requested since the last frame. */
  let requested: keyof Tools | undefined;

  /** The level editor paints the level that the text editor shows. */
  function goToOpenLevel(): void {
    if (isLevel(workspace.path)) view.send({ do: "openLevel", file: workspace.path });
  }

  workspace.onChoose = () => {
    if (!open.painting || !isLevel(workspace.path) || workspace.path === runner.level) return;
    view.tap(KEYS.painting);
    goToOpenLevel();
    view.tap(KEYS.painting);
  };

  function press(key: string): void {
    runner.applyChanges();
    if (!REMOTE_KEYS.includes(key)) view.focus();
    // The console and the level editor would swallow the key, so they are closed first.
    for (const tool of ["console", "painting"] as const) if (open[tool] && key !== KEYS[tool]) view.tap(KEYS[tool]);
    if (key === KEYS.painting && !open.painting) goToOpenLevel();
    view.tap(key);
    requested = TOOLS.find((tool) => KEYS[tool] === key && !open[tool]);
  }

  function restart(level?: string): void {
    void reportErrors("The game does not start", () => workspace.restart(level));
    if (!runner.hasBot) view.focus();
  }

  for (const tool of TOOLS) find(document, `#${tool}`).onclick = () => press(KEYS[tool]);
  runner.onFrame = (frame) => {
    for (const tool of TOOLS.filter((tool) => open[tool] !== frame.workbench[tool])) {
      find(document, `#${tool}`).ariaPressed = String(frame.workbench[tool]);
      showHintsFor(frame.workbench);
    }
    open = frame.workbench;
    if (requested && !open[requested])
      view.send({ do: "tell", text: "The tools open in a game, and not in its menus" });
    requested = undefined;
  };
  find(document, "#restart").onclick = () => restart();
  find(document, "#play-level").onclick = () => restart(workspace.path);
  const bot = find(document, "#bot");
  bot.onclick = () => {
    runner.hasBot = !runner.hasBot;
    bot.ariaPressed = String(runner.hasBot);
    restart(runner.level);
  };

  function handleKey(event: KeyboardEvent): void {
    if (isForInputMethod(event)) return;
    const [key, hasCtrl] = [event.key.toLowerCase(), (event.ctrlKey && !event.altKey) || event.metaKey];
    if (hasCtrl && (key === "s" || (event.code === "KeyS" && !/^[a-z]$/.test(key)))) runner.applyChanges();
    else if (document.querySelector("dialog")) return;
    else if (hasCtrl && key === "enter") (view.hasFocus ? workspace : view).focus();
    else if (!/^f[1-6]$/.test(key) || hasCtrl || event.altKey || event.shiftKey) return;
    else if (!view.hasFocus || (key === KEYS.painting && !event.repeat)) press(key);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("keydown", handleKey, true);
}
