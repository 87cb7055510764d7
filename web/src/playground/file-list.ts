// Lists the project's files, with the stock scripts in a collapsed section below.
import { make } from "../dom";
import { type Files, naturalOrder, splitPath } from "./files";
import { GAME, KINDS, LEVEL } from "./kinds";
import { levelOrder } from "./level-names";
import { STOCK } from "./starters";

const GROUPS = [
  ...KINDS,
  GAME,
  { heading: "Assets", folder: "assets/" },
  { heading: "Languages", folder: "locales/" },
  { heading: "Other files", folder: "" },
];

export class FileList {
  private readonly own = make("div");
  private readonly stock = make("div");
  private readonly stockSection = make("details", {}, make("summary", {}, "Stock scripts"), this.stock);
  private listed = "";

  constructor(
    private readonly root: HTMLElement,
    private readonly onOpen: (path: string) => void,
  ) {
    root.append(this.own, this.stockSection);
    root.onkeydown = (event) => this.moveFocus(event);
  }

  show(files: Files, open: string, withErrors: string[]): void {
    const listed = JSON.stringify([...files.keys()]);
    if (listed !== this.listed) {
      this.listed = listed;
      this.own.replaceChildren(...this.grouped([...files.keys()]));
      this.stock.replaceChildren(...this.grouped([...STOCK.keys()].filter((path) => !files.has(path))));
    }
    for (const button of this.root.querySelectorAll("button")) {
      const isOpen = button.value === open;
      const isNewlyOpen = isOpen && button.ariaCurrent === null;
      Object.assign(button, { ariaCurrent: isOpen ? "true" : null, tabIndex: isOpen ? 0 : -1 });
      button.classList.toggle("has-error", withErrors.includes(button.value));
      if (isNewlyOpen) this.stockSection.open ||= this.stock.contains(button);
      if (isNewlyOpen) button.scrollIntoView({ block: "nearest" });
    }
  }

  private grouped(paths: string[]): HTMLElement[] {
    const groupOf = (path: string) => GROUPS.find(({ folder }) => path.startsWith(folder));
    return GROUPS.flatMap((group) => {
      const buttons = paths
        .filter((path) => groupOf(path) === group)
        .sort(group === LEVEL ? levelOrder : naturalOrder)
        .map((path) => {
          const label = path.slice(group.folder.length, splitPath(path)[2] === ".lua" ? -4 : undefined);
          return make("button", { value: path, title: path, onclick: () => this.onOpen(path) }, label);
        });
      return buttons.length > 0 ? [make("h3", {}, group.heading), ...buttons] : [];
    });
  }

  /** Tab skips the whole list, and the arrow keys move within it. */
  private moveFocus(event: KeyboardEvent): void {
    const all = [...this.root.querySelectorAll<HTMLElement>("button, summary")];
    const shown = all.filter((item) => this.stockSection.open || !this.stock.contains(item));
    const at = shown.indexOf(event.target as HTMLElement);
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: shown.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    shown[to]?.focus();
  }
}
