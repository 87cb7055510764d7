// Lays a transparent input over the box in which the engine asks for a name. A phone opens its keyboard only for a
// real input, and input methods need one too. The engine draws the text.
import type { Frame, Send } from "./engine";

export class NameBox {
  private isComposing = false;

  constructor(
    readonly input: HTMLInputElement,
    send: Send,
  ) {
    input.addEventListener("input", () => send({ do: "setText", text: input.value }));
    input.addEventListener("compositionstart", () => (this.isComposing = true));
    for (const type of ["compositionend", "blur"]) input.addEventListener(type, () => (this.isComposing = false));
    // The input's invisible letters are not where the engine draws them, so a click cannot aim between two.
    input.addEventListener("click", () => input.selectionStart === input.selectionEnd && this.moveCaretToEnd());
  }

  get isShown(): boolean {
    return !this.input.hidden;
  }

  /** `density` is the number of canvas pixels in a CSS pixel. */
  update(box: Frame["textBox"], density: number): void {
    const { input } = this;
    input.hidden = !box;
    if (!box) return;
    const [left, top, width, height] = [box.x, box.y, box.w, box.h].map((pixels) => `${pixels / density}px`);
    Object.assign(input.style, { left, top, width, height });
    if (input.maxLength !== box.maxLength) input.maxLength = box.maxLength;
    // Setting the value would break off a composition.
    if (input.value !== box.text && !this.isComposing) input.value = box.text;
  }

  private moveCaretToEnd(): void {
    const { length } = this.input.value;
    this.input.setSelectionRange(length, length);
  }
}
