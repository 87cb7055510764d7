// The workspace holds the open project, and keeps the file list, the editor and the running game in step with it.
import { find } from "../dom";
import type { Problem } from "../engine";
import type { GameView } from "../game-view";
import { Editor } from "./editor";
import { FileList } from "./file-list";
import { type Changes, decodeText, encodeText, naturalOrder } from "./files";
import { isLevel, mediaTypeOf, SETTINGS } from "./kinds";
import { Output } from "./output";
import { Preview } from "./preview";
import type { Project, SaveState } from "./project";
import { Runner } from "./runner";
import { STOCK } from "./starters";

const SAVE_STATE_TEXTS: Record<SaveState, string> = {
  untouched: "",
  saving: "Saving…",
  saved: "Saved in this browser",
  forked: "Saved as a copy, since another tab has changed this game. Games has both.",
  failed: "Not saved: this browser's storage is full or refused. Download your game to keep it.",
};

export class Workspace {
  readonly runner: Runner;
  /** This is the path of the open file. */
  path = SETTINGS;
  private readonly editor = new Editor(find(document, "#editor"), (path, text) => this.handleEdit(path, text));
  private readonly list = new FileList(find(document, "#list"), (path) => this.openAndFocus(path));
  private readonly preview = new Preview(find(document, "#preview"));
  private readonly output = new Output(find(document, "#output"));
  private problems: Problem[] = [];

  constructor(
    readonly module: WebAssembly.Module,
    readonly view: GameView,
    public project: Project,
  ) {
    this.runner = new Runner(module, view);
    this.runner.onPrint = (line) => this.output.print(line);
    this.runner.onProblems = (problems) => this.showProblems(problems);
    this.runner.onPainted = (path) => this.open(path);
    // The level editor must start from the current text.
    find(document, "#editor").addEventListener("focusout", () => this.runner.applyChanges());
    addEventListener("beforeunload", (event) => this.project.saveState === "failed" && event.preventDefault());
  }

  /** Replaces the open project, and starts the new one's game. */
  async setProject(project: Project): Promise<void> {
    this.project.close();
    this.project = project;
    project.onSaveState = () => this.showInfo();
    project.onFork = () => {
      this.open(this.path);
      // The running game still has the original's id, and would store into the original's data.
      this.restart(this.runner.level).catch(() => undefined);
    };
    this.showInfo();
    this.editor.reset();
    this.problems = [];
    this.open(project.info.open || this.firstFile());
    if (!project.isEdited) this.editor.showHint();
    // Edits would not show behind a title screen. A level's file may turn out to hold no level.
    const level = [this.path, this.firstFile()].find(isLevel);
    this.output.clear();
    await this.runner.start(project, level).catch(() => this.restart());
  }

  /** If the level cannot be played, the game begins at its title screen and the error is passed on. */
  async restart(level?: string): Promise<void> {
    this.output.clear();
    try {
      await this.runner.start(this.project, level);
    } catch (error) {
      if (level !== undefined) await this.runner.start(this.project);
      throw error;
    }
  }

  /** Changes files and shows `path`. The running game reloads at once. */
  change(changes: Changes, path = this.path): void {
    this.project.change(changes);
    this.runner.applyChanges();
    this.open(path);
  }

  openAndFocus(path: string): void {
    this.open(path);
    this.focus();
  }

  focus(): void {
    const preview = find(document, "#preview");
    if (preview.hidden) this.editor.focus();
    else preview.focus();
  }

  private showInfo(): void {
    const { info, saveState } = this.project;
    find(document, "#title").textContent = info.title;
    document.title = `${info.title} – Hotbrick playground`;
    Object.assign(find(document, "#save-state"), { textContent: SAVE_STATE_TEXTS[saveState], className: saveState });
  }

  private firstFile(): string {
    const levels = [...this.project.files.keys()].filter(isLevel);
    return levels.sort(naturalOrder)[0] ?? SETTINGS;
  }

  private open(path: string): void {
    const [bytes, mediaType] = [this.project.read(path), mediaTypeOf(path)];
    if (!bytes) return this.open(this.firstFile());
    const isText = mediaType === "script" || mediaType === "text";
    this.path = path;
    this.project.noteOpen(path);
    find(document, "#editor").hidden = !isText;
    if (isText) {
      this.preview.hide();
      // Undo must not bring back an id that the game has given up.
      this.editor.show(path, decodeText(bytes), path !== SETTINGS);
      this.markProblems();
    } else {
      this.preview.show(path, bytes, mediaType);
    }
    this.showFiles();
  }

  private showFiles(): void {
    const { path, project } = this;
    const [isOwn, isStock] = [project.files.has(path), STOCK.has(path)];
    const withErrors = this.problems.map((problem) => this.pathOf(problem) ?? "");
    this.list.show(project.files, path, withErrors);
    Object.assign(find(document, "#path"), { textContent: path, title: path });
    find(document, "#stock-note").hidden = isOwn;
    find(document, "#play-level").hidden = !isLevel(path);
    find(document, "#rename").hidden = !isOwn || path === SETTINGS;
    Object.assign(find(document, "#delete"), { hidden: !isOwn, textContent: isStock ? "Back to stock" : "Delete" });
  }

  private handleEdit(path: string, text: string): void {
    this.project.change(new Map([[path, encodeText(text)]]));
    this.runner.applyChangesSoon();
    this.showFiles();
  }

  /** Returns undefined if the editor would show another version of the file than the one with the error. */
  private pathOf({ file }: Problem): string | undefined {
    const path = file.replace(/^stock:/, "");
    return this.project.read(path) && this.project.files.has(path) === (path === file) ? path : undefined;
  }

  private showProblems(problems: Problem[]): void {
    this.problems = problems;
    this.output.showProblems(problems, (problem) => {
      const path = this.pathOf(problem);
      if (path === undefined) return;
      this.openAndFocus(path);
      this.editor.goTo(problem.line);
    });
    this.markProblems();
    this.showFiles();
  }

  private markProblems(): void {
    this.editor.mark(this.problems.filter((problem) => this.pathOf(problem) === this.path));
  }
}
