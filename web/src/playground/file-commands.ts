// Adds, renames and deletes files, and imports them from the visitor's disk.
import { make } from "../dom";
import { askToConfirm, dialogButton, pickFiles, showDialog } from "./dialog";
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
import { COVER, GAME, type Kind, KINDS, LEVEL, LIBRARY, mediaTypeOf, SETTINGS } from "./kinds";
import { STOCK } from "./starters";
import type { Workspace } from "./workspace";

const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .-]{0,59}$/u;
const FORMATS = "PNG, JPEG and WebP pictures; WAV, Ogg, MP3 and FLAC sounds; TrueType and OpenType fonts; Lua scripts";

/** This input for a file's name says what is wrong with the name. */
class NameField {
  private readonly input = make("input", { spellcheck: false, autocomplete: "off", autofocus: true });
  private readonly error = make("p", { className: "field-error", role: "alert" });
  readonly nodes = [make("label", { className: "field" }, "Name", this.input), this.error];

  /** `location` gives the folder and the extension. `own` is the path of a file that is being renamed. */
  constructor(
    private readonly workspace: Workspace,
    private readonly location: () => [string, string],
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
    const [[folder, extension], name] = [this.location(), this.input.value.trim().normalize()];
    return folder + (name.endsWith(extension) ? name : name + extension);
  }

  suggest(name: string): void {
    this.input.value = name;
    this.check();
  }

  private check(): void {
    // The game may be unpacked on a file system that ignores case.
    const collides = (path: string): boolean => path !== this.own && path.toLowerCase() === this.path.toLowerCase();
    const checks: [boolean, string][] = [
      [!NAME.test(this.input.value.trim()), "A name is up to 60 letters, digits, spaces and _ . -"],
      [[...this.workspace.project.files.keys()].some(collides), "There is a file of this name already."],
      [[...STOCK.keys()].some(collides), "A stock script has this name. Edit that one to make it yours."],
    ];
    this.error.textContent = checks.find(([fails]) => fails)?.[1] ?? "";
    this.input.setCustomValidity(this.error.textContent);
  }
}

/** Suggests an unused name. A level's name sorts after the other levels. */
function freeName({ project }: Workspace, kind: Kind): string {
  const numbers = [...project.files.keys()].map((path) => Number(/^levels\/(\d{1,6})/.exec(path)?.[1] ?? 0));
  const stem =
    kind === LEVEL
      ? `${String(Math.max(0, ...numbers) + 1).padStart(2, "0")}_new`
      : `my_${kind.noun.toLowerCase().replace("-", "")}`;
  let name = stem;
  for (let number = 2; project.read(`${kind.folder}${name}.lua`); number++) name = `${stem}_${number}`;
  return name;
}

function commitChanges(workspace: Workspace, changes: Changes, path: string): void {
  checkFiles(withChanges(workspace.project.files, changes));
  workspace.change(changes, path);
  workspace.focus();
}

export async function addFile(workspace: Workspace): Promise<void> {
  let chosen = LEVEL;
  const field = new NameField(workspace, () => [chosen.folder, ".lua"]);
  const options = KINDS.map((kind) => {
    const onchange = (): void => field.suggest(freeName(workspace, (chosen = kind)));
    return make(
      "label",
      {},
      make("input", { type: "radio", name: "kind", checked: kind === chosen, onchange }),
      kind.noun,
    );
  });
  field.suggest(freeName(workspace, chosen));
  const kinds = make("div", { className: "kinds", role: "radiogroup", ariaLabel: "Kind" }, ...options);
  const buttons = [
    dialogButton("add", "Add"),
    Object.assign(dialogButton("pick", "Picture or sound…"), { formNoValidate: true }),
  ];
  const answer = await showDialog("Add a file", [kinds, ...field.nodes], buttons);
  if (answer === "pick") await importFiles(workspace, await pickFiles("", true));
  if (answer !== "add") return;
  const text = chosen.template.replaceAll("NAME", splitPath(field.path)[1]);
  commitChanges(workspace, new Map([[field.path, encodeText(text)]]), field.path);
}

export async function renameFile(workspace: Workspace): Promise<void> {
  const { path } = workspace;
  const [folder, name, extension] = splitPath(path);
  const field = new NameField(workspace, () => [folder, extension], path);
  field.suggest(name);
  if (!(await showDialog(`Rename ${path}`, field.nodes, [dialogButton("rename", "Rename")])) || field.path === path)
    return;
  const changes: Changes = new Map([[path, null]]);
  commitChanges(workspace, changes.set(field.path, workspace.project.files.get(path) ?? null), field.path);
}

export async function deleteFile(workspace: Workspace): Promise<void> {
  const { path } = workspace;
  const [title, text, action] = STOCK.has(path)
    ? [`Go back to the stock ${path}?`, "Your version of it will be deleted.", "Back to stock"]
    : [`Delete ${path}?`, "This cannot be undone.", "Delete"];
  if (await askToConfirm(title, text, action)) commitChanges(workspace, new Map([[path, null]]), path);
}

/** A script goes into the folder for the kind of definition that it returns. */
function pathFor(name: string, bytes: Bytes): string {
  const plain = name.normalize().replace(/^[.#~]+/, "");
  if (mediaTypeOf(name) !== "script") return plain === COVER ? COVER : `assets/${plain}`;
  const [, constructorName] = /^return\s+(\w+)\s*[({]/m.exec(decodeText(bytes)) ?? [];
  const kind = [...KINDS, GAME].find((kind) => constructorName && kind.constructorName === constructorName) ?? LIBRARY;
  return kind === GAME ? SETTINGS : `${kind.folder}${splitPath(plain)[1]}.lua`;
}

export async function importFiles(workspace: Workspace, files: File[]): Promise<void> {
  const unsupported = files.find(({ name }) => [undefined, "text"].includes(mediaTypeOf(name)));
  if (unsupported) throw new Error(`A game cannot use "${unsupported.name}". It takes ${FORMATS}.`);
  const size = files.reduce((sum, file) => sum + file.size, sizeOf(workspace.project.files));
  checkSize(files.length + workspace.project.files.size, size);
  const changes: Changes = new Map();
  for (const file of files) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    changes.set(pathFor(file.name, bytes), bytes);
  }
  const [first] = changes.keys();
  const taken = [...changes.keys()].filter((path) => workspace.project.files.has(path));
  const mayReplace = (): Promise<boolean> =>
    askToConfirm("Replace these files?", taken.slice(0, 20).join("\n"), "Replace");
  if (first !== undefined && (taken.length === 0 || (await mayReplace()))) commitChanges(workspace, changes, first);
}
