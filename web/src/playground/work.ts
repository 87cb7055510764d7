// The game that is being edited. It stores itself after each change.
import { piecesOf } from "../parts";
import { type Bytes, type Changes, type Files, withChanges } from "./files";
import { readJournal, writeJournal } from "./journal";
import { type Card, listGames, readGame, type StoredGame, uniqueWord, writeGame } from "./shelf";
import { HOME, type Starter, starterOf, STOCK } from "./starters";

/** It is forked once another tab has changed the same game, and goes on as a copy. */
export type Storing = "untouched" | "storing" | "stored" | "forked" | "failed";

/** Stands for no starter, where a work brings all its files. */
const BLANK: Starter = { part: "", title: "Untitled", files: new Map() };
const home = piecesOf(HOME)[0]?.dataset.key ?? "";

export class Work {
  onStoring: () => void = () => undefined;
  files: Files;
  storing: Storing;
  private nextStamp = uniqueWord();
  private isLeft = false;
  private isForked = false;
  private writing: Promise<void> | undefined;

  private constructor(
    public card: Card,
    below: Files,
    private base?: string,
    private readonly unsaved: Changes = new Map(),
  ) {
    this.files = withChanges(below, unsaved);
    this.storing = base === undefined ? "stored" : "untouched";
  }

  /** It is not stored before its first edit. */
  static from(starter = BLANK, changes?: Changes, { title = starter.title, remark = "" } = {}): Work {
    const card = { id: uniqueWord(), stamp: "", title, remark, home, editedAt: 0, open: "" };
    return new Work(card, starter.files, starter.part, changes);
  }

  static stored({ card, files }: StoredGame): Work {
    return new Work(card, files);
  }

  /** What this tab had open, or else what was edited last in this page, or else the page's own game. */
  static async last(): Promise<Work> {
    const recovered = await Work.recovered();
    if (recovered) return recovered;
    const newest = (await listGames().catch(() => [])).find((card) => card.home === home);
    const stored = newest && (await readGame(newest.id));
    return stored ? Work.stored(stored) : Work.from(starterOf(HOME));
  }

  private static async recovered(): Promise<Work | undefined> {
    const entry = readJournal();
    if (entry?.card.home !== home) return undefined;
    const { card, nextStamp, base, unsaved } = entry;
    const stored = await readGame(card.id).catch(() => undefined);
    if (stored && unsaved.size === 0) return Work.stored({ ...stored, card: { ...stored.card, open: card.open } });
    const below = stored ?? (base === BLANK.part ? BLANK : starterOf(base));
    if (!below) return undefined;
    const stamp = stored?.card.stamp === nextStamp ? nextStamp : card.stamp;
    const work = new Work({ ...card, stamp }, below.files, stored ? undefined : base, unsaved);
    if (card.editedAt > 0) void work.store();
    return work;
  }

  get isEdited(): boolean {
    return this.card.editedAt > 0;
  }

  /** Its own file, or else the stock one. */
  read(path: string): Bytes | undefined {
    return this.files.get(path) ?? STOCK.get(path);
  }

  change(changes: Changes): void {
    this.files = withChanges(this.files, changes);
    changes.forEach((bytes, path) => this.unsaved.set(path, bytes));
    this.card = { ...this.card, editedAt: Date.now() };
    void this.store();
  }

  /** Takes the title that the scripts give. */
  retitle(title: string): void {
    if (title === this.card.title) return;
    this.card = { ...this.card, title };
    if (this.isEdited) void this.store();
    else this.report(this.storing);
  }

  /** From now on a reload of the tab comes back to this game, and to this file. */
  noteOpen(path: string): void {
    [this.card.open, this.isLeft] = [path, false];
    this.remember();
  }

  /** What is being written goes on, without a word. */
  leave(): void {
    this.isLeft = true;
    this.onStoring = () => undefined;
  }

  /** Waits for what is being written, and returns whether leaving this game would lose anything. */
  async isAtRisk(): Promise<boolean> {
    await this.writing;
    return this.storing === "failed";
  }

  private remember(): void {
    if (!this.isLeft)
      writeJournal({ card: this.card, nextStamp: this.nextStamp, base: this.base, unsaved: this.unsaved });
  }

  private store(): Promise<void> {
    this.remember();
    return (this.writing ??= this.writeUntilDone().finally(() => (this.writing = undefined)));
  }

  private async writeUntilDone(): Promise<void> {
    this.report(["forked", "failed"].includes(this.storing) ? this.storing : "storing");
    try {
      while (!(await this.write()));
      this.report(this.isForked ? "forked" : "stored");
    } catch {
      this.report("failed");
    }
  }

  /** Returns whether nothing has changed meanwhile. */
  private async write(): Promise<boolean> {
    const [card, sent] = [this.card, new Map(this.unsaved)];
    const game = { card: { ...card, stamp: this.nextStamp }, files: this.files };
    const { id, stamp, remark } = await writeGame(game, card.stamp, [...sent.keys()]);
    const isDone = this.card === card;
    sent.forEach((bytes, path) => this.unsaved.get(path) === bytes && this.unsaved.delete(path));
    [this.card, this.nextStamp, this.base] = [{ ...this.card, id, stamp, remark }, uniqueWord(), undefined];
    this.remember();
    this.isForked ||= id !== card.id;
    return isDone;
  }

  private report(storing: Storing): void {
    this.storing = storing;
    this.onStoring();
  }
}
