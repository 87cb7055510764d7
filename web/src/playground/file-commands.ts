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
import { COVER, isLevel, type Kind, KINDS, LEVEL, mediaTypeOf, SETTINGS } from "./kinds";
import { namedLast, numberedLast, unnumbered } from "./level-names";
import { pathForScript } from "./script-kind";
import { STOCK } from "./starters";
import type { Workspace } from "./workspace";

const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .-]{0,59}$/u;
const FORMATS =
  "PNG, JPEG and WebP pictures; WAV, Ogg, MP3 and FLAC sounds; TrueType and OpenType fonts; Lua scripts; PO catalogues";

/** This input for a file's name says what is wrong with the name. */
class NameField {
  private readonly input = make("input", { spellcheck: false, autocomplete: "off", autofocus: true });
  private readonly error = make("p", { className: "field-error", role: "alert" });
  private readonly note = make("p", { className: "field-note" });
  readonly nodes = [make("label", { className: "field" }, "Name", this.input), this.error, this.note];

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

  get name(): string {
    const [[, extension], name] = [this.location(), this.input.value.trim().normalize()];
    return extension && name.endsWith(extension) ? name.slice(0, -extension.length) : name;
  }

  /** Levels play in the order of their names, so a new one may need a prefix to come last. */
  get path(): string {
    const [folder, extension] = this.location();
    return folder + (this.isNewLevel ? namedLast(this.name, levelsOf(this.workspace)) : this.name) + extension;
  }

  private get isNewLevel(): boolean {
    return this.own === undefined && this.location()[0] === LEVEL.folder;
  }

  suggest(name: string): void {
    this.input.value = name;
    this.check();
  }

  private check(): void {
    // The game may be unpacked on a file system that ignores case.
    const collides = (path: string): boolean => path !== this.own && path.toLowerCase() === this.path.toLowerCase();
    const checks: [boolean, string][] = [
      [!NAME.test(this.name), "A name is up to 60 letters, digits, spaces and _ . -"],
      [[...this.workspace.project.files.keys()].some(collides), "There is a file of this name already."],
      [[...STOCK.keys()].some(collides), "A stock script has this name. Edit that one to make it yours."],
    ];
    this.error.textContent = checks.find(([fails]) => fails)?.[1] ?? "";
    this.input.setCustomValidity(this.error.textContent);
    const hasNote = this.isNewLevel && !this.error.textContent;
    this.note.textContent = hasNote ? `It plays last, as ${this.path}. Rename it later to move it.` : "";
  }
}

function levelsOf({ project }: Workspace): string[] {
  return [...project.files.keys()].filter(isLevel);
}

/** Numbers a path until neither the game nor the stock game has it. */
function freePath({ project }: Workspace, path: string): string {
  const [folder, stem, extension] = splitPath(path);
  let free = path;
  for (let number = 2; project.read(free); number++) free = `${folder}${stem}_${number}${extension}`;
  return free;
}

function freeName(workspace: Workspace, kind: Kind): string {
  const stem =
    kind === LEVEL ? numberedLast("new", levelsOf(workspace)) : `my_${kind.noun.toLowerCase().replace("-", "")}`;
  return splitPath(freePath(workspace, `${kind.folder}${stem}.lua`))[1];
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
  const text = chosen.template.replaceAll("NAME", chosen === LEVEL ? unnumbered(field.name) : field.name);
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

function pathFor({ project }: Workspace, name: string, bytes: Bytes): string {
  const plain = name.normalize().replace(/^[.#~]+/, "");
  if (mediaTypeOf(name) === "catalogue") return `locales/${plain}`;
  if (mediaTypeOf(name) !== "script") return plain === COVER ? COVER : `assets/${plain}`;
  return pathForScript(plain, decodeText(bytes), [...project.files.keys(), ...STOCK.keys()]);
}

/** Asks before new files take the place of stock scripts. Returns the changes to make, or undefined for none. */
async function settleOverrides(workspace: Workspace, changes: Changes): Promise<Changes | undefined> {
  // The stock settings apply under a game's own, so those replace nothing.
  const overrides = [...changes.keys()].filter(
    (path) => STOCK.has(path) && path !== SETTINGS && !workspace.project.files.has(path),
  );
  if (overrides.length === 0) return changes;
  const about = "The stock game has scripts of these names. If yours replace them, all other scripts use yours too.";
  const buttons = [dialogButton("both", "Keep both"), dialogButton("replace", "Replace")];
  const answer = await showDialog("Replace stock scripts?", [overrides.slice(0, 20).join("\n"), about], buttons);
  if (answer !== "both") return answer ? changes : undefined;
  return new Map(
    [...changes].map(([path, bytes]) => [overrides.includes(path) ? freePath(workspace, path) : path, bytes]),
  );
}

export async function importFiles(workspace: Workspace, files: File[]): Promise<void> {
  const unsupported = files.find(({ name }) => [undefined, "text"].includes(mediaTypeOf(name)));
  if (unsupported) throw new Error(`A game cannot use "${unsupported.name}". It takes ${FORMATS}.`);
  const size = files.reduce((sum, file) => sum + file.size, sizeOf(workspace.project.files));
  checkSize(files.length + workspace.project.files.size, size);
  const dropped: Changes = new Map();
  for (const file of files) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    dropped.set(pathFor(workspace, file.name, bytes), bytes);
  }
  const taken = [...dropped.keys()].filter((path) => workspace.project.files.has(path));
  if (taken.length > 0 && !(await askToConfirm("Replace these files?", taken.slice(0, 20).join("\n"), "Replace")))
    return;
  const changes = await settleOverrides(workspace, dropped);
  const [first] = changes?.keys() ?? [];
  if (changes && first !== undefined) commitChanges(workspace, changes, first);
}
