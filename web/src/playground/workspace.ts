// The workspace holds the open project, and keeps the file list, the editor and the running game in step with it.
import { find } from "../dom";
import type { Problem } from "../engine";
import type { GameView } from "../game-view";
import { Editor, type Mark } from "./editor";
import { FileList } from "./file-list";
import { type Changes, decodeText, encodeText } from "./files";
import { isLevel, mediaTypeOf, SETTINGS } from "./kinds";
import { levelOrder } from "./level-names";
import { listenForDeletions } from "./library";
import { callerOf, Output, placeOf } from "./output";
import { Preview } from "./preview";
import type { Project, SaveState } from "./project";
import { Runner } from "./runner";
import { STOCK } from "./starters";

const SAVE_STATE_TEXTS: Record<SaveState, string> = {
  untouched: "",
  saving: "Saving…",
  saved: "Saved in this browser",
  forked: "Saved as a copy, since another tab has changed this game. Games has both.",
  deleted: "Not saved: another tab has deleted this game. Edit or download it to keep it.",
  failed: "Not saved: this browser's storage is full or refused. Download your game to keep it.",
};

export class Workspace {
  /** This is called when the visitor has chosen a file in the list. */
  onChoose: () => void = () => undefined;
  readonly runner: Runner;
  /** This is the path of the open file. */
  path = SETTINGS;
  private readonly editor = new Editor(
    find(document, "#editor"),
    () => new Map([...STOCK, ...this.project.files]),
    (path, text, isLive) => this.handleEdit(path, text, isLive),
  );
  private readonly list = new FileList(find(document, "#list"), (path) => this.choose(path));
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
    addEventListener("beforeunload", (event) => {
      if (!this.project.prepareToClose()) event.preventDefault();
    });
    // Phones close a tab without `beforeunload`.
    addEventListener("pagehide", () => this.project.prepareToClose());
    listenForDeletions(() => void this.project.checkIfDeleted());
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

  private choose(path: string): void {
    this.openAndFocus(path);
    this.onChoose();
  }

  private showInfo(): void {
    const { info, saveState } = this.project;
    find(document, "#title").textContent = info.title;
    document.title = `${info.title} – Hotbrick playground`;
    Object.assign(find(document, "#save-state"), { textContent: SAVE_STATE_TEXTS[saveState], className: saveState });
  }

  private firstFile(): string {
    const levels = [...this.project.files.keys()].filter(isLevel);
    return levels.sort(levelOrder)[0] ?? SETTINGS;
  }

  private open(path: string): void {
    const [bytes, mediaType] = [this.project.read(path), mediaTypeOf(path)];
    if (!bytes) return this.open(this.firstFile());
    const isText = mediaType === "script" || mediaType === "catalogue" || mediaType === "text";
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
    const withErrors = this.problems.flatMap((problem) => this.placesOf(problem)).map((place) => place.path);
    this.list.show(project.files, path, withErrors);
    Object.assign(find(document, "#path"), { textContent: path, title: path });
    find(document, "#stock-note").hidden = isOwn;
    find(document, "#play-level").hidden = !isLevel(path);
    find(document, "#rename").hidden = !isOwn || path === SETTINGS;
    Object.assign(find(document, "#delete"), { hidden: !isOwn, textContent: isStock ? "Back to stock" : "Delete" });
  }

  private handleEdit(path: string, text: string, isLive: boolean): void {
    this.project.change(new Map([[path, encodeText(text)]]));
    if (isLive) this.runner.applyChangesLive();
    else this.runner.applyChangesSoon();
    this.showFiles();
  }

  /** Returns the lines to mark, with the visitor's own first. It skips a file that the editor has another version of. */
  private placesOf(problem: Problem): (Mark & { path: string })[] {
    const caller = callerOf(problem);
    const inCaller = caller ? [{ ...caller, message: `${placeOf(problem)}: ${problem.message}` }] : [];
    return [...inCaller, problem].flatMap(({ file, line, message }) => {
      const path = file.replace(/^stock:/, "");
      const isShown = this.project.read(path) && this.project.files.has(path) === (path === file);
      return isShown ? { path, line, message } : [];
    });
  }

  private showProblems(problems: Problem[]): void {
    this.problems = problems;
    this.output.showProblems(problems, (problem) => {
      const [place] = this.placesOf(problem);
      if (!place) return;
      this.openAndFocus(place.path);
      this.editor.goTo(place.line);
    });
    this.markProblems();
    this.showFiles();
  }

  private markProblems(): void {
    this.editor.mark(
      this.problems.flatMap((problem) => this.placesOf(problem)).filter(({ path }) => path === this.path),
    );
  }
}
