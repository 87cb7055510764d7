// The game that is being edited. It stores itself after each change.
import { piecesOf } from "../parts";
import { closeDraft, openDraft } from "./drafts";
import { type Bytes, type Changes, type Files, withChanges } from "./files";
import { idChange, isBuiltInId, readId } from "./game-id";
import { readJournal, writeJournal } from "./journal";
import { LEGACY_FOLDER, legacyKeysOf, newIdOf, upgrade } from "./save-keys";
import { type Card, listGames, readGame, type StoredGame, uniqueWord, writeGame } from "./shelf";
import { HOME, type Starter, starterOf, STOCK } from "./starters";

/** It is forked once another tab has changed the same game, and goes on as a copy. */
export type Storing = "untouched" | "storing" | "stored" | "forked" | "failed";

/** Stands for no starter, where a work brings all its files. */
const BLANK: Starter = { part: "", title: "Untitled", files: new Map() };
const { key: home = "", title: homeTitle } = piecesOf(HOME)[0]?.dataset ?? {};

/** Version 0.1 named a page by its game's title if the game had no id. */
function isFromThisPage(card: Card): boolean {
  return card.home === home || card.home === homeTitle;
}

function newCard(fields: Partial<Card> & { title: string }): Card {
  return { id: uniqueWord(), stamp: "", remark: "", home, editedAt: 0, open: "", inherits: [], ...fields };
}

/** Makes a separate game of one that another tab has changed. */
function fork({ card, files }: StoredGame): StoredGame {
  const copy = { ...card, id: uniqueWord(), remark: "a second tab's copy", inherits: [] };
  return { card: copy, files: withChanges(files, idChange(files, newIdOf(copy))) };
}

export class Work {
  onStoring: () => void = () => undefined;
  onFork: () => void = () => undefined;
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
    if (card.inherits) return;
    // The upgrade gives the same result each time, so it can wait to be stored with the next edit.
    const { inherits, changes } = upgrade(card, this.files);
    this.card = { ...card, inherits };
    this.apply(changes);
  }

  /** The game is not stored before its first edit. It inherits `legacyKeys` on the browser's first visit only. */
  static fromStarter({ part, title, files } = BLANK, legacyKeys: string[] = []): Work {
    const { id, isFirst } = openDraft(home, part);
    return new Work(newCard({ id, title, inherits: isFirst ? legacyKeys : [] }), files, part).takeNewId();
  }

  /** The game is not stored before its first edit. */
  static fromLink({ part, title, files } = BLANK, changes: Changes): Work {
    const open = [...changes].find(([, bytes]) => bytes)?.[0] ?? "";
    return new Work(newCard({ title, remark: "from a link", open }), files, part, changes).takeNewId();
  }

  /** A file is the same game as the one that it was exported from, unless that is a built-in one. */
  static fromFile(name: string, files: Files): Work {
    const work = new Work(newCard({ title: name, remark: `from ${name}` }), BLANK.files, BLANK.part, new Map(files));
    work.change(isBuiltInId(readId(files) ?? "") ? idChange(files, newIdOf(work.card)) : new Map());
    return work;
  }

  static stored({ card, files }: StoredGame): Work {
    return new Work(card, files);
  }

  /** What this tab had open, or else what was edited last in this page, or else the page's own game. */
  static async last(): Promise<Work> {
    const recovered = await Work.recovered();
    if (recovered) return recovered;
    const newest = (await listGames().catch(() => [])).find(isFromThisPage);
    const stored = newest && (await readGame(newest.id));
    return stored ? Work.stored(stored) : Work.fromStarter(starterOf(HOME), legacyKeysOf(home));
  }

  private static async recovered(): Promise<Work | undefined> {
    const entry = readJournal();
    if (!entry || !isFromThisPage(entry.card)) return undefined;
    const { card, nextStamp, base, unsaved } = entry;
    const stored = await readGame(card.id).catch(() => undefined);
    if (stored && (unsaved.size === 0 || card.editedAt === 0))
      return Work.stored({ ...stored, card: { ...stored.card, open: card.open } });
    const below = stored ?? (base === BLANK.part ? BLANK : starterOf(base));
    if (!below) return undefined;
    // An untouched starter comes afresh from the page, which may have been exported again since.
    if (card.editedAt === 0 && card.remark === "")
      return card.inherits && new Work(card, below.files, base).takeNewId();
    const stamp = stored?.card.stamp === nextStamp ? nextStamp : card.stamp;
    const work = new Work({ ...card, stamp }, below.files, stored ? undefined : base, unsaved);
    // In version 0.1 the starter may have lacked the id that it has now.
    if (!card.inherits && !stored) work.card.inherits?.push(LEGACY_FOLDER);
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
    if (!this.isEdited && this.base !== undefined) closeDraft(home, this.base, this.card.id);
    this.apply(changes);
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
    this.onStoring = this.onFork = () => undefined;
  }

  /** Waits for what is being written, and returns whether leaving this game would lose anything. */
  async isAtRisk(): Promise<boolean> {
    await this.writing;
    return this.storing === "failed";
  }

  private apply(changes: Changes): void {
    this.files = withChanges(this.files, changes);
    changes.forEach((bytes, path) => this.unsaved.set(path, bytes));
  }

  private takeNewId(): this {
    this.apply(idChange(this.files, newIdOf(this.card)));
    return this;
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
    const { id, stamp, remark, inherits } = await writeGame(game, card.stamp, [...sent.keys()], fork);
    const [isDone, hasForked] = [this.card === card, id !== card.id];
    sent.forEach((bytes, path) => this.unsaved.get(path) === bytes && this.unsaved.delete(path));
    [this.card, this.nextStamp, this.base] = [{ ...this.card, id, stamp, remark, inherits }, uniqueWord(), undefined];
    if (hasForked) this.takeNewId();
    this.remember();
    this.isForked ||= hasForked;
    if (hasForked) this.onFork();
    return isDone && !hasForked;
  }

  private report(storing: Storing): void {
    this.storing = storing;
    this.onStoring();
  }
}
