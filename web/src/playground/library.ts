// The library keeps the visitor's projects in IndexedDB. The names of its stores and fields are a stored format.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Bytes, Files } from "./files";

export interface ProjectInfo {
  id: string;
  /** The stamp is a random revision id, which changes with each write. */
  stamp: string;
  title: string;
  /** The remark tells the project from others with its title, as "from a link" does. */
  remark: string;
  /** This names the page that the project was made in. Pages on one host, or on one disk, share a database. */
  home: string;
  editedAt: number;
  /** This is the path of the file that was open. */
  open: string;
  /** The game starts with a copy of the data under these keys. A project from version 0.1 lacks this field. */
  inherits?: string[];
}

export interface StoredProject {
  info: ProjectInfo;
  files: Files;
}

interface Schema extends DBSchema {
  cards: { key: string; value: ProjectInfo };
  files: { key: [id: string, path: string]; value: Bytes };
}

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("hotbrick-playground deletions");
  } catch {
    // A browser that refuses storage may refuse this too.
    return undefined;
  }
}

const deletionChannel = openChannel();
let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  return (connection ??= openDB<Schema>("hotbrick-playground", 1, {
    upgrade(database) {
      database.createObjectStore("cards", { keyPath: "id" });
      database.createObjectStore("files");
    },
    terminated: () => (connection = undefined),
  }));
}

/** Returns the keys of a project's files. In IndexedDB, an array sorts after every string. */
function filesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** Returns the projects with the most recently edited first. */
export async function listProjects(): Promise<ProjectInfo[]> {
  return (await (await database()).getAll("cards")).sort((one, other) => other.editedAt - one.editedAt);
}

export async function readProject(id: string): Promise<StoredProject | undefined> {
  const transaction = (await database()).transaction(["cards", "files"]);
  const [info, keys, contents] = await Promise.all([
    transaction.objectStore("cards").get(id),
    transaction.objectStore("files").getAllKeys(filesOf(id)),
    transaction.objectStore("files").getAll(filesOf(id)),
  ]);
  return info && { info, files: new Map(keys.map(([, path], at) => [path, contents[at] as Bytes])) };
}

/**
 * Writes the changed paths if the stored project still has `lastStamp`. If another tab has written since, that project
 * stays, and the copy that `fork` makes of this one is stored whole. Returns the info of what was written.
 */
export async function writeProject(
  game: StoredProject,
  lastStamp: string,
  changed: string[],
  fork: (game: StoredProject) => StoredProject,
): Promise<ProjectInfo> {
  const transaction = (await database()).transaction(["cards", "files"], "readwrite");
  const store = transaction.objectStore("files");
  const write = async (): Promise<ProjectInfo> => {
    const stored = await transaction.objectStore("cards").get(game.info.id);
    const { info: written, files } = stored && stored.stamp !== lastStamp ? fork(game) : game;
    const writes = (stored?.id === written.id ? changed : [...files.keys()]).map((path) => {
      const bytes = files.get(path);
      return bytes ? store.put(bytes, [written.id, path]) : store.delete([written.id, path]);
    });
    await Promise.all([...writes, transaction.objectStore("cards").put(written)]);
    return written;
  };
  return (await Promise.all([write(), transaction.done]))[0];
}

export async function deleteProject(id: string): Promise<void> {
  const transaction = (await database()).transaction(["cards", "files"], "readwrite");
  const deletions = [transaction.objectStore("cards").delete(id), transaction.objectStore("files").delete(filesOf(id))];
  // This tab may close during the commit, so the others are told before it. Their reads wait for the transaction.
  const announced = Promise.all(deletions).then(() => deletionChannel?.postMessage(id));
  await Promise.all([announced, transaction.done]);
}

export async function isStored(id: string): Promise<boolean> {
  return (await (await database()).getKey("cards", id)) !== undefined;
}

/** Calls back whenever another tab may have deleted a project. A tab that sleeps can miss a message. */
export function listenForDeletions(check: () => void): void {
  deletionChannel?.addEventListener("message", check);
  addEventListener("focus", check);
  document.addEventListener("visibilitychange", check);
}
