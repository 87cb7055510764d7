// Holds the work, and keeps the list, the editor and the game showing it.
import { find } from "../dom";
import type { Problem } from "../engine";
import type { Stage } from "../stage";
import { Editor } from "./editor";
import { FileList } from "./file-list";
import { type Changes, decodeText, encodeText, naturalOrder } from "./files";
import { isLevel, mediumOf, SETTINGS } from "./kinds";
import { Output } from "./output";
import { Preview } from "./preview";
import { Runner } from "./runner";
import { STOCK } from "./starters";
import type { Storing, Work } from "./work";

const STORING: Record<Storing, string> = {
  untouched: "",
  storing: "Saving…",
  stored: "Saved in this browser",
  forked: "Saved as a copy, since another tab has changed this game. Games has both.",
  failed: "Not saved: this browser's storage is full or refused. Download your game to keep it.",
};

export class Bench {
  readonly runner: Runner;
  /** The file that is open. */
  path = SETTINGS;
  private readonly editor = new Editor(find(document, "#editor"), (path, text) => this.takeEdit(path, text));
  private readonly list = new FileList(find(document, "#list"), (path) => this.visit(path));
  private readonly preview = new Preview(find(document, "#preview"));
  private readonly output = new Output(find(document, "#output"));
  private problems: Problem[] = [];

  constructor(
    readonly module: WebAssembly.Module,
    readonly stage: Stage,
    public work: Work,
  ) {
    this.runner = new Runner(module, stage);
    this.runner.onPrint = (line) => this.output.print(line);
    this.runner.onProblems = (problems) => this.takeProblems(problems);
    this.runner.onPainted = (path) => this.open(path);
    // The level editor must begin from the text as it stands.
    find(document, "#editor").addEventListener("focusout", () => this.runner.save());
    addEventListener("beforeunload", (event) => this.work.storing === "failed" && event.preventDefault());
  }

  /** Puts a game in the place of the one that is there. */
  async take(work: Work): Promise<void> {
    this.work.leave();
    this.work = work;
    work.onStoring = () => this.showCard();
    work.onFork = () => {
      this.open(this.path);
      // The running game still has the original's id, and would store into the original's data.
      this.restart(this.runner.level).catch(() => undefined);
    };
    this.showCard();
    this.editor.forgetAll();
    this.problems = [];
    this.open(work.card.open || this.firstFile());
    if (!work.isEdited) this.editor.showHint();
    // Edits would not show behind a title screen. A level's file may turn out to hold no level.
    const level = [this.path, this.firstFile()].find(isLevel);
    this.output.clear();
    await this.runner.start(work, level).catch(() => this.restart());
  }

  /** If the level cannot be played, the game begins at its title screen and the error is passed on. */
  async restart(level?: string): Promise<void> {
    this.output.clear();
    try {
      await this.runner.start(this.work, level);
    } catch (error) {
      if (level !== undefined) await this.runner.start(this.work);
      throw error;
    }
  }

  /** The game takes it at once. */
  change(changes: Changes, path = this.path): void {
    this.work.change(changes);
    this.runner.save();
    this.open(path);
  }

  /** Shows a file, and gives it the keys. */
  visit(path: string): void {
    this.open(path);
    this.takeFocus();
  }

  takeFocus(): void {
    const preview = find(document, "#preview");
    if (preview.hidden) this.editor.takeFocus();
    else preview.focus();
  }

  private showCard(): void {
    const { card, storing } = this.work;
    find(document, "#title").textContent = card.title;
    document.title = `${card.title} – Hotbrick playground`;
    Object.assign(find(document, "#storing"), { textContent: STORING[storing], className: storing });
  }

  private firstFile(): string {
    const levels = [...this.work.files.keys()].filter(isLevel);
    return levels.sort(naturalOrder)[0] ?? SETTINGS;
  }

  private open(path: string): void {
    const [bytes, medium] = [this.work.read(path), mediumOf(path)];
    if (!bytes) return this.open(this.firstFile());
    const isText = medium === "script" || medium === "text";
    this.path = path;
    this.work.noteOpen(path);
    find(document, "#editor").hidden = !isText;
    if (isText) {
      this.preview.hide();
      // Undo must not bring back an id that the game has given up.
      this.editor.show(path, decodeText(bytes), path !== SETTINGS);
      this.markProblems();
    } else {
      this.preview.show(path, bytes, medium);
    }
    this.showFiles();
  }

  private showFiles(): void {
    const { path, work } = this;
    const [isOwn, isStock] = [work.files.has(path), STOCK.has(path)];
    const faulty = this.problems.map((problem) => this.pathOf(problem) ?? "");
    this.list.show(work.files, path, faulty);
    Object.assign(find(document, "#path"), { textContent: path, title: path });
    find(document, "#stock-note").hidden = isOwn;
    find(document, "#play-level").hidden = !isLevel(path);
    find(document, "#rename").hidden = !isOwn || path === SETTINGS;
    Object.assign(find(document, "#delete"), { hidden: !isOwn, textContent: isStock ? "Back to stock" : "Delete" });
  }

  private takeEdit(path: string, text: string): void {
    this.work.change(new Map([[path, encodeText(text)]]));
    this.runner.saveAfterPause();
    this.showFiles();
  }

  /** Undefined where the text on show is not the one at fault. */
  private pathOf({ file }: Problem): string | undefined {
    const path = file.replace(/^stock:/, "");
    return this.work.read(path) && this.work.files.has(path) === (path === file) ? path : undefined;
  }

  private takeProblems(problems: Problem[]): void {
    this.problems = problems;
    this.output.showProblems(problems, (problem) => {
      const path = this.pathOf(problem);
      if (path === undefined) return;
      this.visit(path);
      this.editor.goTo(problem.line);
    });
    this.markProblems();
    this.showFiles();
  }

  private markProblems(): void {
    this.editor.mark(this.problems.filter((problem) => this.pathOf(problem) === this.path));
  }
}
