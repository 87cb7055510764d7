// Names the keys of any layout as the desktop does, and takes text from input methods and phones' keyboards.
import { type Frame, press, type Send } from "./engine";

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
  private isTyping = false;
  private isInPlay = false;
  private isPainting = false;

  /** `field` is an invisible input in `root`. It has the focus while the game takes text. */
  constructor(
    private readonly root: HTMLElement,
    private readonly field: HTMLInputElement,
    private readonly send: Send,
    private readonly hasTools: () => boolean,
  ) {
    root.addEventListener("keydown", (event) => this.keyDown(event));
    root.addEventListener("keyup", (event) => this.keyUp(event));
    field.addEventListener("compositionupdate", ({ data }) => send({ do: "compose", text: data }));
    field.addEventListener("compositionend", () => this.commit());
    field.addEventListener("input", (event) => (event as InputEvent).isComposing || this.commit());
  }

  update({ typingAt, isInPlay, workbench }: Frame): void {
    [this.isInPlay, this.isPainting] = [isInPlay, workbench.painting];
    if (typingAt) {
      const [left, top] = typingAt.map((pixels) => `${pixels / devicePixelRatio}px`);
      Object.assign(this.field.style, { left, top });
    }
    if (this.isTyping === (typingAt !== null)) return;
    this.isTyping = !this.isTyping;
    if (this.root.contains(document.activeElement)) this.focus();
  }

  focus(): void {
    (this.isTyping ? this.field : this.root).focus({ preventScroll: true });
  }

  /** Releases the held keys when the focus leaves, since their `keyup` events will go elsewhere. */
  releaseAll(): void {
    for (const key of this.down.values()) this.send({ do: "up", key });
    this.down.clear();
  }

  private commit(): void {
    this.send({ do: "compose", text: "" });
    if (this.field.value) this.send(press("", this.field.value.replace(/\p{Cc}/gu, "")));
    this.field.value = "";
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
    if (!ctrl || !this.isInPlay) event.preventDefault();
    // A held key changes its name when, say, Num Lock does.
    if ((this.down.get(event.code) ?? key) !== key) this.release(event.code, key);
    this.down.set(event.code, key);
    const text = [...event.key].length === 1 && !ctrl ? event.key : "";
    this.send({ do: "down", key, text, repeat: event.repeat, ctrl, shift: event.shiftKey });
  }
}
