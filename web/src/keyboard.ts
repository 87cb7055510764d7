// Names the keys of any layout as the desktop does, and takes text from input methods and phones' keyboards.
import { find } from "./dom";
import { type Frame, press, type Send } from "./engine";
import { NameBox } from "./name-box";

/** This maps a key's position to what a US keyboard has there. */
const PUNCTUATION: Record<string, string> = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};
const RENAMED: Record<string, string> = { " ": "space", enter: "return", control: "ctrl" };
/** The console's input always holds this zero-width space, or a phone's keyboard would have nothing to delete. */
const FILLER = "\u200b";

/** The digits and the key below Escape are named by position. Other keys are named by what they type, if possible. */
function nameOf({ key, code }: KeyboardEvent): string {
  const byPosition = PUNCTUATION[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase();
  if (byPosition && /[`\d]/.test(byPosition)) return byPosition;
  const typed = key.toLowerCase().replace("arrow", "");
  const hasName = /^[a-z\d]+$/.test(typed) ? typed !== "dead" : Object.values(PUNCTUATION).includes(typed);
  return RENAMED[typed] ?? (hasName ? typed : (byPosition ?? ""));
}

/** Safari ends a composition before the key that confirms it goes down, and marks that key only by its code 229. */
export function isForInputMethod({ isComposing, keyCode, key }: KeyboardEvent): boolean {
  return isComposing || keyCode === 229 || ["Process", "Unidentified"].includes(key);
}

export class Keyboard {
  /** This maps the code of each held key to the name under which it went down. */
  private readonly down = new Map<string, string>();
  /** This invisible input has the focus while the engine takes text outside the name box, as in the console. */
  private readonly field: HTMLInputElement;
  private readonly nameBox: NameBox;
  private isTyping = false;
  private isInPlay = false;
  private isPainting = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly send: Send,
    private readonly hasTools: () => boolean,
    private readonly isTouchScreen: () => boolean,
  ) {
    const field = (this.field = find<HTMLInputElement>(root, ".typing"));
    field.value = FILLER;
    this.nameBox = new NameBox(find(root, ".name"), send);
    root.addEventListener("keydown", (event) => this.keyDown(event));
    root.addEventListener("keyup", (event) => this.keyUp(event));
    field.addEventListener("compositionupdate", ({ data }) => send({ do: "compose", text: data }));
    field.addEventListener("compositionend", () => this.commit());
    field.addEventListener("input", (event) => (event as InputEvent).isComposing || this.commit());
    // A phone's keyboard does not name its keys. A real Backspace never gets here, since `keyDown` cancels it.
    field.addEventListener("beforeinput", (event) => {
      if (event.inputType !== "deleteContentBackward" || event.isComposing) return;
      event.preventDefault();
      send(press("backspace"));
      send({ do: "up", key: "backspace" });
    });
  }

  /** `density` is the number of canvas pixels in a CSS pixel. */
  update({ typingAt, textBox, isInPlay, workbench }: Frame, density: number): void {
    const [hadFocus, before] = [this.root.contains(document.activeElement), this.target];
    [this.isInPlay, this.isPainting, this.isTyping] = [isInPlay, workbench.painting, !!typingAt && !textBox];
    if (typingAt) {
      const [left, top] = typingAt.map((pixels) => `${pixels / density}px`);
      Object.assign(this.field.style, { left, top });
    }
    // An input that is hidden with the focus would drop it, and the game would pause.
    if (!textBox && document.activeElement === this.nameBox.input) this.root.focus({ preventScroll: true });
    this.nameBox.update(textBox, density);
    if (hadFocus && this.target !== before) this.focus();
  }

  focus(): void {
    this.target.focus({ preventScroll: true });
  }

  /** This element should have the focus. On a touch screen the name box waits for a tap, which opens the keyboard. */
  private get target(): HTMLElement {
    if (this.nameBox.isShown && !this.isTouchScreen()) return this.nameBox.input;
    return this.isTyping ? this.field : this.root;
  }

  /** Releases the held keys when the focus leaves, since their `keyup` events will go elsewhere. */
  releaseAll(): void {
    for (const key of this.down.values()) this.send({ do: "up", key });
    this.down.clear();
  }

  private commit(): void {
    this.send({ do: "compose", text: "" });
    const text = this.field.value.replace(FILLER, "").replace(/\p{Cc}/gu, "");
    if (text) this.send(press("", text));
    this.field.value = FILLER;
  }

  private belongsToBrowser(key: string, ctrl: boolean): boolean {
    if (key === "tab") return !this.isInPlay && !this.isTyping && !this.isPainting;
    if (/^f\d+$/.test(key)) return key !== "f11" && !(this.hasTools() && /^f[1-6]$/.test(key));
    return ctrl && key !== "ctrl" && !this.isInPlay && !(this.isPainting && ["a", "s", "z", "y"].includes(key));
  }

  /** Several keys share a name, as the two Shift keys do. The name is up once the last of them is. */
  private release(code: string, name: string): void {
    const key = this.down.get(code) ?? name;
    this.down.delete(code);
    if (![...this.down.values()].includes(key)) this.send({ do: "up", key });
  }

  private keyUp(event: KeyboardEvent): void {
    // With both Shift keys down, Windows reports only the release of the last one.
    if (event.key === "Shift" && navigator.userAgent.includes("Windows")) {
      for (const code of ["ShiftLeft", "ShiftRight"]) this.down.delete(code);
    }
    this.release(event.code, nameOf(event));
  }

  private keyDown(event: KeyboardEvent): void {
    const key = nameOf(event);
    // AltGr arrives as Ctrl with Alt on some systems, and types.
    const ctrl = (event.ctrlKey && !event.altKey) || event.metaKey;
    const isForButton = event.target instanceof HTMLButtonElement && ["space", "return"].includes(key);
    if (isForInputMethod(event) || isForButton || this.belongsToBrowser(key, ctrl)) return;
    if (event.target === this.nameBox.input && !["return", "escape", "f11"].includes(key)) {
      // A key that is still held from the game must not fill the box.
      if (event.repeat && this.down.has(event.code)) event.preventDefault();
      return;
    }
    if (!ctrl || !this.isInPlay) event.preventDefault();
    // A held key changes its name when, say, Num Lock does.
    if ((this.down.get(event.code) ?? key) !== key) this.release(event.code, key);
    this.down.set(event.code, key);
    const text = [...event.key].length === 1 && !ctrl ? event.key : "";
    this.send({ do: "down", key, text, repeat: event.repeat, ctrl, shift: event.shiftKey });
  }
}
