// Keeps the running game and the project's files in step, in both directions.
import { Engine, type Frame, type Problem } from "../engine";
import type { GameView } from "../game-view";
import { handleRequest } from "../requests";
import { enterPack, packArguments, pathInPack, readLevels, writePack } from "./engine-files";
import { changesBetween, type Files, isSame, withChanges } from "./files";
import { levelName } from "./level-names";
import type { Project } from "./project";
import { folderOf, inheritFlags } from "./save-keys";

const TYPING_PAUSE_MS = 500;
/** Each reload goes into the recording, so a drag makes fewer of them than there are frames. */
const LIVE_INTERVAL_MS = 50;
/** All games store under this namespace, so they share the player's settings. The engine keys the rest by game. */
const STORAGE_KEY = "the playground";

interface Run {
  project: Project;
  engine: Engine;
  /** These are the files that the engine's folder holds. */
  written: Files;
}

function withPathsInPack({ file, marker, ...rest }: Problem): Problem {
  return {
    ...rest,
    file: pathInPack(file),
    marker: marker && { ...marker, file: pathInPack(marker.file) },
  };
}

export class Runner {
  onPrint: (line: string) => void = () => undefined;
  onProblems: (problems: Problem[]) => void = () => undefined;
  onPainted: (path: string) => void = () => undefined;
  onFrame: (frame: Frame) => void = () => undefined;
  hasBot = false;
  /** These engines have changed files that they have not reloaded yet. */
  private readonly pendingReload = new WeakSet<Engine>();
  private run: Run | undefined;
  private frame: Frame | undefined;
  private starts = 0;
  private timer: number | undefined;
  private appliedAt = 0;
  private shownProblems: string | undefined;
  private mayHavePainted = false;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly view: GameView,
  ) {
    view.onFrame = (frame) => this.handleFrame(frame);
    for (const type of ["keydown", "pointerup", "click"])
      addEventListener(type, () => (this.mayHavePainted = true), true);
  }

  /** Returns the file of the current level. */
  get level(): string | undefined {
    return this.frame?.workbench.level ?? undefined;
  }

  /** Ends the running game and begins a new one. It fails if the level cannot be played. */
  async start(project: Project, level?: string): Promise<void> {
    const attempt = ++this.starts;
    const engine: Engine = await Engine.start(
      this.module,
      (request) =>
        request.ask === "hasSaved" ? this.pendingReload.delete(engine) : handleRequest(request, STORAGE_KEY),
      (line) => this.onPrint(line),
    );
    if (attempt !== this.starts) return;
    // The old engine must store its scores and saved data before the new one reads them.
    this.view.stop();
    enterPack(engine, folderOf(project.info));
    writePack(engine, project.files);
    // Without its extension, a name such as `2` would mean the second level.
    const flags = [...(this.hasBot ? ["--bot"] : []), ...(level ? [`--level=${levelName(level)}.lua`] : [])];
    engine.command([
      "play",
      ...packArguments(project.files),
      "--tools",
      "--record=game.hbr",
      ...flags,
      ...inheritFlags(project.info),
    ]);
    this.run = { project, engine, written: project.files };
    this.shownProblems = undefined;
    this.view.show(engine, true);
  }

  applyChangesSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.applyChanges(), TYPING_PAUSE_MS);
  }

  applyChangesLive(): void {
    clearTimeout(this.timer);
    const wait = this.appliedAt + LIVE_INTERVAL_MS - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.applyChanges(), wait);
    else this.applyChanges();
  }

  /** Writes the changed files into the engine, which then reloads them. */
  applyChanges(): void {
    clearTimeout(this.timer);
    const { run } = this;
    if (!run) return;
    const changes = changesBetween(run.written, run.project.files);
    if (changes.size === 0) return;
    writePack(run.engine, changes);
    [run.written, this.appliedAt] = [run.project.files, performance.now()];
    this.pendingReload.add(run.engine);
    // The same error may now point at other text, so it is marked again.
    this.shownProblems = undefined;
  }

  private handleFrame(frame: Frame): void {
    const { run } = this;
    if (!run) return;
    this.frame = frame;
    if (this.mayHavePainted) this.collectPaintedLevels(run);
    if (frame.workbench.level) run.project.retitle(frame.title);
    const shown = JSON.stringify(frame.problems);
    if (shown !== this.shownProblems) {
      this.shownProblems = shown;
      this.onProblems(frame.problems.map(withPathsInPack));
    }
    this.onFrame(frame);
    // A page has no window to close, so Quit restarts the game.
    if (frame.isDone) void this.start(run.project);
  }

  private collectPaintedLevels(run: Run): void {
    this.mayHavePainted = false;
    this.view.send({ do: "savePainting" });
    const painted = new Map(
      [...readLevels(run.engine)].filter(([path, bytes]) => !isSame(run.written.get(path), bytes)),
    );
    const [first] = painted.keys();
    if (first === undefined) return;
    run.written = withChanges(run.written, painted);
    run.project.change(painted);
    this.onPainted(first);
  }
}
