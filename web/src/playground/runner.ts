// Keeps a running game and the work's files in step, both ways.
import { answer } from "../answers";
import { Engine, type Frame, type Problem } from "../engine";
import type { Stage } from "../stage";
import { enterPack, packArguments, readLevels, pathInPack, writePack } from "./disk";
import { changesBetween, type Files, isSame, splitPath, withChanges } from "./files";
import { folderOf, inheritFlags } from "./save-keys";
import type { Work } from "./work";

const TYPING_PAUSE_MS = 500;
/** Of the game's settings, scores and saved data. */
const STORAGE_KEY = "the playground";

interface Run {
  work: Work;
  engine: Engine;
  /** What the engine's folder holds. */
  written: Files;
}

export class Runner {
  onPrint: (line: string) => void = () => undefined;
  onProblems: (problems: Problem[]) => void = () => undefined;
  onPainted: (path: string) => void = () => undefined;
  onFrame: (frame: Frame) => void = () => undefined;
  hasBot = false;
  /** The engines that have yet to hear of a save. */
  private readonly saved = new WeakSet<Engine>();
  private run: Run | undefined;
  private frame: Frame | undefined;
  private starts = 0;
  private timer: number | undefined;
  private shownProblems: string | undefined;
  private mayHavePainted = false;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly stage: Stage,
  ) {
    stage.onFrame = (frame) => this.follow(frame);
    for (const type of ["keydown", "pointerup", "click"])
      addEventListener(type, () => (this.mayHavePainted = true), true);
  }

  /** The file of the one in play. */
  get level(): string | undefined {
    return this.frame?.workbench.level ?? undefined;
  }

  /** Ends the running game and begins a new one. It fails if the level cannot be played. */
  async start(work: Work, level?: string): Promise<void> {
    const turn = ++this.starts;
    const engine: Engine = await Engine.start(
      this.module,
      (question) => (question.ask === "hasSaved" ? this.saved.delete(engine) : answer(question, STORAGE_KEY)),
      (line) => this.onPrint(line),
    );
    if (turn !== this.starts) return;
    // The old engine must store its scores and saved data before the new one reads them.
    this.stage.stop();
    enterPack(engine, folderOf(work.card));
    writePack(engine, work.files);
    const flags = [...(this.hasBot ? ["--bot"] : []), ...(level ? [`--level=${splitPath(level)[1]}`] : [])];
    engine.command([
      "play",
      ...packArguments(work.files),
      "--tools",
      "--record=game.hbr",
      ...flags,
      ...inheritFlags(work.card),
    ]);
    this.run = { work, engine, written: work.files };
    this.shownProblems = undefined;
    this.stage.show(engine, true);
  }

  saveAfterPause(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), TYPING_PAUSE_MS);
  }

  /** Hands the game whatever has changed. */
  save(): void {
    clearTimeout(this.timer);
    const { run } = this;
    if (!run) return;
    const changes = changesBetween(run.written, run.work.files);
    if (changes.size === 0) return;
    writePack(run.engine, changes);
    run.written = run.work.files;
    this.saved.add(run.engine);
    // The same mistake may now lie under other text.
    this.shownProblems = undefined;
  }

  private follow(frame: Frame): void {
    const { run } = this;
    if (!run) return;
    this.frame = frame;
    if (this.mayHavePainted) this.takePainting(run);
    if (frame.workbench.level) run.work.retitle(frame.title);
    const shown = JSON.stringify(frame.problems);
    if (shown !== this.shownProblems) {
      this.shownProblems = shown;
      this.onProblems(frame.problems.map((it) => ({ ...it, file: pathInPack(it.file) })));
    }
    this.onFrame(frame);
    // There is no window to close.
    if (frame.isDone) void this.start(run.work);
  }

  private takePainting(run: Run): void {
    this.mayHavePainted = false;
    this.stage.send({ do: "savePainting" });
    const painted = new Map(
      [...readLevels(run.engine)].filter(([path, bytes]) => !isSame(run.written.get(path), bytes)),
    );
    const [first] = painted.keys();
    if (first === undefined) return;
    run.written = withChanges(run.written, painted);
    run.work.change(painted);
    this.onPainted(first);
  }
}
