// Shows a swatch beside each colour in a script. A click or a tap on it opens the picker.
import { redo, undo } from "@codemirror/commands";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, showTooltip, type Tooltip, type TooltipView, WidgetType } from "@codemirror/view";
import { make } from "../dom";
import { colorPicker } from "./color-picker";
import { type ColorSpan, literals, otherFilesChanged } from "./literals";
import { liveChange, LiveEdit } from "./live-edit";
import { colorsOfLibrary, packFiles } from "./pack-names";

const MAX_PRESETS = 16;
/** A line must not wrap between a swatch and its colour. */
const UNBROKEN = Decoration.mark({ class: "unbroken", inclusiveStart: true });

const setPicker = StateEffect.define<Tooltip | null>();

/** Any other edit, a move of the cursor or a change of files closes the picker. */
const picker = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, transaction) {
    const effect = transaction.effects.find((it) => it.is(setPicker));
    if (effect) return effect.value;
    if (transaction.effects.some((it) => it.is(otherFilesChanged))) return null;
    return (transaction.docChanged || transaction.selection) && !transaction.annotation(liveChange) ? null : shown;
  },
  provide: (field) => showTooltip.from(field),
});

function createPicker(view: EditorView, span: ColorSpan): TooltipView {
  const edit = new LiveEdit(view, span);
  const quote = edit.original.startsWith("'") ? "'" : '"';
  const palette = [...colorsOfLibrary(view.state.facet(packFiles)(), "palette")];
  const presets = new Map(palette.filter(([path]) => !path.includes(".")).slice(0, MAX_PRESETS));
  const dom = colorPicker(span.color, presets, (hex) => edit.set(quote + hex + quote));
  const close = (): void => view.dispatch({ effects: setPicker.of(null) });

  function closeIfOutside({ target }: PointerEvent): void {
    if (!(target instanceof Element && target.closest(".picker, .cm-content .swatch"))) close();
  }

  dom.onkeydown = (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    const isDone = event.key === "Escape" || (event.key === "Enter" && !(event.target instanceof HTMLButtonElement));
    if (!isUndo && !isDone) return;
    event.preventDefault();
    close();
    view.focus();
    if (isUndo) (event.shiftKey ? redo : undo)(view);
  };
  addEventListener("pointerdown", closeIfOutside, true);
  return {
    dom,
    offset: { x: -24, y: 4 },
    resize: false,
    destroy: () => removeEventListener("pointerdown", closeIfOutside, true),
  };
}

function togglePicker(view: EditorView, at: number): void {
  const span = view.state.field(literals).colors.find(({ from }) => from === at);
  const isOpen = view.state.field(picker)?.pos === at;
  const tooltip = span && !isOpen ? { pos: at, create: () => createPicker(view, span) } : null;
  view.dispatch({ effects: setPicker.of(tooltip) });
  // This also puts a phone's keyboard away, which would cover the picker.
  view.dom.querySelector<HTMLElement>(".picker .pad")?.focus({ preventScroll: true });
}

class Swatch extends WidgetType {
  constructor(private readonly color: string) {
    super();
  }

  override eq(other: Swatch): boolean {
    return other.color === this.color;
  }

  toDOM(view: EditorView): HTMLElement {
    const dom = make("span", { className: "swatch", role: "button", title: "Pick a colour" });
    dom.onmousedown = (event) => event.preventDefault();
    dom.onclick = () => togglePicker(view, view.posAtDOM(dom));
    this.updateDOM(dom);
    return dom;
  }

  override updateDOM(dom: HTMLElement): boolean {
    dom.style.setProperty("--color", this.color);
    return true;
  }
}

const widgets = EditorView.decorations.compute([literals], (state) => {
  const decorate = ({ from, to, color }: ColorSpan) => [
    UNBROKEN.range(from, to),
    Decoration.widget({ widget: new Swatch(color), side: 1 }).range(from),
  ];
  return Decoration.set(state.field(literals).colors.flatMap(decorate), true);
});

export const swatches = [picker, widgets];
