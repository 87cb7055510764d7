// The visitor's games in the browser's database.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Bytes, Files } from "./files";

export interface Card {
  id: string;
  /** New with each write. */
  stamp: string;
  title: string;
  /** Tells it from others with its title, such as "from a link". */
  remark: string;
  /** The game of the page that it was made in. Pages on one host, or on one disk, share a database. */
  home: string;
  editedAt: number;
  /** The file that was on show. */
  open: string;
  /** The keys whose scores and saved data the game starts with. A card from version 0.1 lacks this field. */
  inherits?: string[];
}

export interface StoredGame {
  card: Card;
  files: Files;
}

interface Schema extends DBSchema {
  cards: { key: string; value: Card };
  files: { key: [id: string, path: string]; value: Bytes };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>("hotbrick-playground", 1, {
    upgrade(database) {
      database.createObjectStore("cards", { keyPath: "id" });
      database.createObjectStore("files");
    },
    terminated: () => (opened = undefined),
  }));
}

/** A list sorts after every string. */
function filesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

export function uniqueWord(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** The last edited comes first. */
export async function listGames(): Promise<Card[]> {
  return (await (await database()).getAll("cards")).sort((one, other) => other.editedAt - one.editedAt);
}

export async function readGame(id: string): Promise<StoredGame | undefined> {
  const reading = (await database()).transaction(["cards", "files"]);
  const [card, keys, contents] = await Promise.all([
    reading.objectStore("cards").get(id),
    reading.objectStore("files").getAllKeys(filesOf(id)),
    reading.objectStore("files").getAll(filesOf(id)),
  ]);
  return card && { card, files: new Map(keys.map(([, path], at) => [path, contents[at] as Bytes])) };
}

/**
 * Writes the changed paths if the stored game still has the stamp that was last seen. If another tab has written
 * since, that game stays and this one is stored whole beside it, as `fork` makes it. Returns the card under which it went.
 */
export async function writeGame(
  game: StoredGame,
  seen: string,
  changed: string[],
  fork: (game: StoredGame) => StoredGame,
): Promise<Card> {
  const writing = (await database()).transaction(["cards", "files"], "readwrite");
  const store = writing.objectStore("files");
  const write = async (): Promise<Card> => {
    const stored = await writing.objectStore("cards").get(game.card.id);
    const { card: own, files } = stored && stored.stamp !== seen ? fork(game) : game;
    const writes = (stored?.id === own.id ? changed : [...files.keys()]).map((path) => {
      const bytes = files.get(path);
      return bytes ? store.put(bytes, [own.id, path]) : store.delete([own.id, path]);
    });
    await Promise.all([...writes, writing.objectStore("cards").put(own)]);
    return own;
  };
  return (await Promise.all([write(), writing.done]))[0];
}

export async function deleteGame(id: string): Promise<void> {
  const writing = (await database()).transaction(["cards", "files"], "readwrite");
  const deletions = [writing.objectStore("cards").delete(id), writing.objectStore("files").delete(filesOf(id))];
  await Promise.all([...deletions, writing.done]);
}
