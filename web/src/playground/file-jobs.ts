// Adds, renames and deletes files, and takes those from the visitor's disk.
import { make } from "../dom";
import type { Bench } from "./bench";
import { choice, confirmed, pickFiles, showDialog } from "./dialog";
import {
  type Bytes,
  type Changes,
  checkFiles,
  checkSize,
  decodeText,
  encodeText,
  sizeOf,
  splitPath,
  withChanges,
} from "./files";
import { COVER, GAME, type Kind, KINDS, LEVEL, LIBRARY, mediumOf, SETTINGS } from "./kinds";
import { STOCK } from "./starters";

const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .-]{0,59}$/u;
const FORMATS = "PNG, JPEG and WebP pictures; WAV, Ogg, MP3 and FLAC sounds; TrueType and OpenType fonts; Lua scripts";

/** A field for a file's name, which says what is wrong with it. */
class NameField {
  private readonly input = make("input", { spellcheck: false, autocomplete: "off", autofocus: true });
  private readonly complaint = make("p", { className: "complaint", role: "alert" });
  readonly nodes = [make("label", { className: "field" }, "Name", this.input), this.complaint];

  /** `place` gives the folder and the extension. The file that is being renamed may keep its path. */
  constructor(
    private readonly bench: Bench,
    private readonly place: () => [string, string],
    private readonly own?: string,
  ) {
    this.input.oninput = () => this.check();
    this.input.onfocus = () => this.input.select();
    this.input.oninvalid = (event) => {
      event.preventDefault();
      this.input.focus();
    };
  }

  get path(): string {
    const [[folder, extension], name] = [this.place(), this.input.value.trim().normalize()];
    return folder + (name.endsWith(extension) ? name : name + extension);
  }

  suggest(name: string): void {
    this.input.value = name;
    this.check();
  }

  private check(): void {
    // A disk that the game is unpacked on may take two cases for one.
    const isTwin = (path: string): boolean => path !== this.own && path.toLowerCase() === this.path.toLowerCase();
    const faults: [boolean, string][] = [
      [!NAME.test(this.input.value.trim()), "A name is up to 60 letters, digits, spaces and _ . -"],
      [[...this.bench.work.files.keys()].some(isTwin), "There is a file of this name already."],
      [[...STOCK.keys()].some(isTwin), "A stock script has this name. Edit that one to make it yours."],
    ];
    this.complaint.textContent = faults.find(([isAtFault]) => isAtFault)?.[1] ?? "";
    this.input.setCustomValidity(this.complaint.textContent);
  }
}

/** A level goes after the others. */
function freeName({ work }: Bench, kind: Kind): string {
  const numbers = [...work.files.keys()].map((path) => Number(/^levels\/(\d{1,6})/.exec(path)?.[1] ?? 0));
  const stem =
    kind === LEVEL
      ? `${String(Math.max(0, ...numbers) + 1).padStart(2, "0")}_new`
      : `my_${kind.noun.toLowerCase().replace("-", "")}`;
  let name = stem;
  for (let number = 2; work.read(`${kind.folder}${name}.lua`); number++) name = `${stem}_${number}`;
  return name;
}

function put(bench: Bench, changes: Changes, path: string): void {
  checkFiles(withChanges(bench.work.files, changes));
  bench.change(changes, path);
  bench.takeFocus();
}

export async function addFile(bench: Bench): Promise<void> {
  let chosen = LEVEL;
  const field = new NameField(bench, () => [chosen.folder, ".lua"]);
  const options = KINDS.map((kind) => {
    const onchange = (): void => field.suggest(freeName(bench, (chosen = kind)));
    return make(
      "label",
      {},
      make("input", { type: "radio", name: "kind", checked: kind === chosen, onchange }),
      kind.noun,
    );
  });
  field.suggest(freeName(bench, chosen));
  const kinds = make("div", { className: "kinds", role: "radiogroup", ariaLabel: "Kind" }, ...options);
  const buttons = [choice("add", "Add"), Object.assign(choice("pick", "Picture or sound…"), { formNoValidate: true })];
  const answer = await showDialog("Add a file", [kinds, ...field.nodes], buttons);
  if (answer === "pick") await takeFiles(bench, await pickFiles("", true));
  if (answer !== "add") return;
  const text = chosen.template.replaceAll("NAME", splitPath(field.path)[1]);
  put(bench, new Map([[field.path, encodeText(text)]]), field.path);
}

export async function renameFile(bench: Bench): Promise<void> {
  const { path } = bench;
  const [folder, name, extension] = splitPath(path);
  const field = new NameField(bench, () => [folder, extension], path);
  field.suggest(name);
  if (!(await showDialog(`Rename ${path}`, field.nodes, [choice("rename", "Rename")])) || field.path === path) return;
  const changes: Changes = new Map([[path, null]]);
  put(bench, changes.set(field.path, bench.work.files.get(path) ?? null), field.path);
}

export async function deleteFile(bench: Bench): Promise<void> {
  const { path } = bench;
  const [title, text, deed] = STOCK.has(path)
    ? [`Go back to the stock ${path}?`, "Your version of it will be deleted.", "Back to stock"]
    : [`Delete ${path}?`, "This cannot be undone.", "Delete"];
  if (await confirmed(title, text, deed)) put(bench, new Map([[path, null]]), path);
}

/** A script goes where what it returns belongs. */
function pathFor(name: string, bytes: Bytes): string {
  const plain = name.normalize().replace(/^[.#~]+/, "");
  if (mediumOf(name) !== "script") return plain === COVER ? COVER : `assets/${plain}`;
  const [, maker] = /^return\s+(\w+)\s*[({]/m.exec(decodeText(bytes)) ?? [];
  const kind = [...KINDS, GAME].find((kind) => maker && kind.maker === maker) ?? LIBRARY;
  return kind === GAME ? SETTINGS : `${kind.folder}${splitPath(plain)[1]}.lua`;
}

export async function takeFiles(bench: Bench, files: File[]): Promise<void> {
  const foreign = files.find(({ name }) => [undefined, "text"].includes(mediumOf(name)));
  if (foreign) throw new Error(`A game cannot use "${foreign.name}". It takes ${FORMATS}.`);
  const size = files.reduce((sum, file) => sum + file.size, sizeOf(bench.work.files));
  checkSize(files.length + bench.work.files.size, size);
  const changes: Changes = new Map();
  for (const file of files) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    changes.set(pathFor(file.name, bytes), bytes);
  }
  const [first] = changes.keys();
  const taken = [...changes.keys()].filter((path) => bench.work.files.has(path));
  const mayReplace = (): Promise<boolean> =>
    confirmed("Replace these files?", taken.slice(0, 20).join("\n"), "Replace");
  if (first !== undefined && (taken.length === 0 || (await mayReplace()))) put(bench, changes, first);
}
