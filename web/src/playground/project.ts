// A project is the game that is being edited. It stores itself after each change.
import { chunksOf } from "../embedded";
import { closeDraft, openDraft } from "./drafts";
import { type Bytes, type Changes, type Files, withChanges } from "./files";
import { idChange, isBuiltInId, readId } from "./game-id";
import { type JournalEntry, readJournal, readLeftovers, removeLeftover, writeJournal, writeLeftover } from "./journal";
import {
  isStored,
  listProjects,
  type ProjectInfo,
  randomId,
  readProject,
  type StoredProject,
  writeProject,
} from "./library";
import { LEGACY_FOLDER, legacyKeysOf, newIdOf, upgrade } from "./save-keys";
import { PAGE_GAME, type Starter, starterOf, STOCK } from "./starters";

/** A project is forked once another tab has changed the same game, and then goes on as a copy. */
export type SaveState = "untouched" | "saving" | "saved" | "forked" | "deleted" | "failed";

/** This stands in for the starter of a project that brings all its own files. */
const BLANK: Starter = { part: "", title: "Untitled", files: new Map() };
const { key: pageKey = "", title: pageTitle } = chunksOf(PAGE_GAME)[0]?.dataset ?? {};

/** Version 0.1 named a page by its game's title if the game had no id. */
function isFromThisPage(info: ProjectInfo): boolean {
  return info.home === pageKey || info.home === pageTitle;
}

function newInfo(fields: Partial<ProjectInfo> & { title: string }): ProjectInfo {
  return { id: randomId(), stamp: "", remark: "", home: pageKey, editedAt: 0, open: "", inherits: [], ...fields };
}

/** Makes a separate game of one that another tab has changed. */
function fork({ info, files }: StoredProject): StoredProject {
  const copy = { ...info, id: randomId(), remark: "a second tab's copy", inherits: [] };
  return { info: copy, files: withChanges(files, idChange(files, newIdOf(copy))) };
}

export class Project {
  onSaveState: () => void = () => undefined;
  onFork: () => void = () => undefined;
  files: Files;
  saveState: SaveState;
  private nextStamp = randomId();
  private isClosed = false;
  private isForked = false;
  /** This is true while `localStorage` holds the unsaved changes, for the next visit. */
  private hasLeftover = false;
  private writing: Promise<void> | undefined;

  private constructor(
    public info: ProjectInfo,
    baseFiles: Files,
    private base?: string,
    private readonly unsaved: Changes = new Map(),
  ) {
    this.files = withChanges(baseFiles, unsaved);
    this.saveState = base === undefined ? "saved" : "untouched";
    if (info.inherits) return;
    // The upgrade gives the same result each time, so it can wait to be stored with the next edit.
    const { inherits, changes } = upgrade(info, this.files);
    this.info = { ...info, inherits };
    this.apply(changes);
  }

  /** The game is not stored before its first edit. It inherits `legacyKeys` on the browser's first visit only. */
  static fromStarter({ part, title, files } = BLANK, legacyKeys: string[] = []): Project {
    const { id, isFirst } = openDraft(pageKey, part);
    return new Project(newInfo({ id, title, inherits: isFirst ? legacyKeys : [] }), files, part).assignNewId();
  }

  /** The game is stored at once, since the link leaves the address bar. */
  static fromLink({ part, title, files } = BLANK, changes: Changes): Project {
    const open = [...changes].find(([, bytes]) => bytes)?.[0] ?? "";
    const project = new Project(newInfo({ title, remark: "from a link", open }), files, part, changes).assignNewId();
    project.change(new Map());
    return project;
  }

  /** A file is the same game as the one that it was exported from, unless that is a built-in one. */
  static fromFile(name: string, files: Files): Project {
    const project = new Project(
      newInfo({ title: name, remark: `from ${name}` }),
      BLANK.files,
      BLANK.part,
      new Map(files),
    );
    project.change(isBuiltInId(readId(files) ?? "") ? idChange(files, newIdOf(project.info)) : new Map());
    return project;
  }

  static stored({ info, files }: StoredProject): Project {
    return new Project(info, files);
  }

  /** Returns what this tab had open, or else the project last edited in this page, or else the page's own game. */
  static async last(): Promise<Project> {
    const entry = readJournal();
    await Project.storeLeftovers(entry);
    const recovered = entry && isFromThisPage(entry.info) ? await Project.recovered(entry) : undefined;
    if (recovered?.isEdited && recovered.unsaved.size > 0) void recovered.store();
    if (recovered) return recovered;
    const newest = (await listProjects().catch(() => [])).find(isFromThisPage);
    const stored = newest && (await readProject(newest.id));
    return stored ? Project.stored(stored) : Project.fromStarter(starterOf(PAGE_GAME), legacyKeysOf(pageKey));
  }

  /** Finishes the writes of tabs that were closed too early. After a reload, this tab's journal has the same changes. */
  private static async storeLeftovers(own: JournalEntry | undefined): Promise<void> {
    for (const entry of readLeftovers().filter(({ info }) => isFromThisPage(info))) {
      const project = entry.nextStamp === own?.nextStamp ? undefined : await Project.recovered(entry);
      if (project) {
        // The tab may come back from the history, and must then recognise this write as its own.
        Object.assign(project, { nextStamp: entry.nextStamp, isClosed: true });
        await project.store();
      }
      if (project?.saveState !== "failed") removeLeftover(entry.nextStamp);
    }
  }

  private static async recovered({ info, nextStamp, base, unsaved }: JournalEntry): Promise<Project | undefined> {
    const stored = await readProject(info.id).catch(() => undefined);
    if (stored && (unsaved.size === 0 || info.editedAt === 0))
      return Project.stored({ ...stored, info: { ...stored.info, open: info.open } });
    const baseFiles = stored ?? (base === BLANK.part ? BLANK : starterOf(base));
    if (!baseFiles) return undefined;
    // An untouched starter comes afresh from the page, which may have been exported again since.
    if (info.editedAt === 0 && info.remark === "")
      return info.inherits && new Project(info, baseFiles.files, base).assignNewId();
    const stamp = stored?.info.stamp === nextStamp ? nextStamp : info.stamp;
    const project = new Project({ ...info, stamp }, baseFiles.files, stored ? undefined : base, unsaved);
    // In version 0.1 the starter may have lacked the id that it has now.
    if (!info.inherits && !stored) project.info.inherits?.push(LEGACY_FOLDER);
    return project;
  }

  get isEdited(): boolean {
    return this.info.editedAt > 0;
  }

  /** Returns the project's own file, or else the stock one. */
  read(path: string): Bytes | undefined {
    return this.files.get(path) ?? STOCK.get(path);
  }

  change(changes: Changes): void {
    if (!this.isEdited && this.base !== undefined) closeDraft(pageKey, this.base, this.info.id);
    this.apply(changes);
    this.info = { ...this.info, editedAt: Date.now() };
    void this.store();
  }

  /** Takes the title that the scripts give. */
  retitle(title: string): void {
    if (title === this.info.title) return;
    this.info = { ...this.info, title };
    if (this.isEdited) void this.store();
    else this.setSaveState(this.saveState);
  }

  /** From now on a reload of the tab comes back to this game, and to this file. */
  noteOpen(path: string): void {
    [this.info.open, this.isClosed] = [path, false];
    this.updateJournal();
  }

  /** A write that is under way goes on, but no longer reports its state. */
  close(): void {
    this.isClosed = true;
    this.onSaveState = this.onFork = () => undefined;
  }

  /** Waits for the current write, and returns whether closing the project would lose anything. */
  async hasUnsavedChanges(): Promise<boolean> {
    await this.checkIfDeleted();
    return this.saveState === "failed" || this.saveState === "deleted";
  }

  /** The next edit stores a deleted game again, with all its files. */
  async checkIfDeleted(): Promise<void> {
    await this.writing;
    const { info } = this;
    if (!["saved", "forked"].includes(this.saveState) || (await isStored(info.id).catch(() => true))) return;
    if (this.info === info) this.setSaveState("deleted");
  }

  /** Puts aside what the database has not got yet. Returns whether the tab can close without a loss. */
  prepareToClose(): boolean {
    if (this.saveState === "deleted") return false;
    if (!this.isEdited || this.unsaved.size === 0 || !(this.writing || this.saveState === "failed"))
      return this.saveState !== "failed";
    this.hasLeftover = writeLeftover(this.journalEntry);
    return this.hasLeftover && this.saveState !== "failed";
  }

  private get journalEntry(): JournalEntry {
    return { info: this.info, nextStamp: this.nextStamp, base: this.base, unsaved: this.unsaved };
  }

  private apply(changes: Changes): void {
    this.files = withChanges(this.files, changes);
    changes.forEach((bytes, path) => this.unsaved.set(path, bytes));
  }

  private assignNewId(): this {
    this.apply(idChange(this.files, newIdOf(this.info)));
    return this;
  }

  private updateJournal(): void {
    if (!this.isClosed) writeJournal(this.journalEntry);
    if (this.hasLeftover) this.hasLeftover = this.unsaved.size > 0 && writeLeftover(this.journalEntry);
  }

  private store(): Promise<void> {
    this.updateJournal();
    return (this.writing ??= this.writeUntilDone().finally(() => (this.writing = undefined)));
  }

  private async writeUntilDone(): Promise<void> {
    this.setSaveState(["forked", "failed"].includes(this.saveState) ? this.saveState : "saving");
    try {
      while (!(await this.write()));
      this.setSaveState(this.isForked ? "forked" : "saved");
    } catch {
      this.setSaveState("failed");
    }
  }

  /** Returns whether nothing has changed meanwhile. */
  private async write(): Promise<boolean> {
    const [info, sent] = [this.info, new Map(this.unsaved)];
    const game = { info: { ...info, stamp: this.nextStamp }, files: this.files };
    const { id, stamp, remark, inherits } = await writeProject(game, info.stamp, [...sent.keys()], fork);
    if (this.hasLeftover) removeLeftover(this.nextStamp);
    const [isDone, hasForked] = [this.info === info, id !== info.id];
    sent.forEach((bytes, path) => this.unsaved.get(path) === bytes && this.unsaved.delete(path));
    [this.info, this.nextStamp, this.base] = [{ ...this.info, id, stamp, remark, inherits }, randomId(), undefined];
    if (hasForked) this.assignNewId();
    this.updateJournal();
    this.isForked ||= hasForked;
    if (hasForked) this.onFork();
    return isDone && !hasForked;
  }

  private setSaveState(saveState: SaveState): void {
    this.saveState = saveState;
    this.onSaveState();
  }
}
