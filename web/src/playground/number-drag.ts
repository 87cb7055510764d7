// Lets the pointer change a number. A click or a tap picks the number, so a drag from anywhere else still selects text.
import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, showTooltip, type Tooltip, type TooltipView } from "@codemirror/view";
import { make } from "../dom";
import { literals, type Span } from "./literals";
import { liveChange, LiveEdit } from "./live-edit";

/** A press that moves less than this is a click. */
const SLOP_PIXELS = 4;
const DRAGGABLE = Decoration.mark({ class: "draggable", attributes: { title: "Click, then drag sideways" } });
const PICKED = Decoration.mark({ class: "draggable picked" });

/** The grip needs so much room above the number. */
const GRIP_PIXELS = 48;

interface Picked extends Span {
  grip?: Tooltip;
}

const pick = StateEffect.define<Picked | null>();

/** Typing, or moving the cursor away, lets go of the picked number. */
const picked = StateField.define<Picked | null>({
  create: () => null,
  update(span, transaction) {
    const effect = transaction.effects.find((it) => it.is(pick));
    if (effect || !span) return effect?.value ?? null;
    const { changes, docChanged, selection } = transaction;
    const staysPut = transaction.annotation(liveChange) && changes.mapPos(span.from) === span.from;
    if (docChanged) return staysPut ? { ...span, to: changes.mapPos(span.to, 1) } : null;
    return selection && (selection.main.from < span.from || selection.main.to > span.to) ? null : span;
  },
  provide: (field) => showTooltip.from(field, (span) => span?.grip ?? null),
});

/** Near the top of the editor the grip goes below the number, so that it covers no button. */
function withGrip(view: EditorView, span: Span | null): Picked | null {
  if (!span) return null;
  const room = (view.coordsAtPos(span.from)?.top ?? 0) - view.scrollDOM.getBoundingClientRect().top;
  return { ...span, grip: { pos: span.from, above: room > GRIP_PIXELS, create: createGrip } };
}

/** Returns the number after a drag. It keeps its decimals, so an integer stays one. */
function dragged(original: string, pixels: number, mayBeNegative: boolean): string {
  const decimals = original.split(".")[1]?.length ?? 0;
  const steps = Math.round(Number(original) * 10 ** decimals);
  const pixelsPerStep = Math.abs(steps) < 30 ? 8 : Math.abs(steps) < 200 ? 3 : 1;
  const moved = Math.trunc(pixels / pixelsPerStep);
  if (moved === 0) return original;
  return (Math.max(steps + moved, mayBeNegative ? -Infinity : 0) / 10 ** decimals).toFixed(decimals);
}

function numberAt(state: EditorState, at: number): Span | null {
  return state.field(literals).numbers.find(({ from, to }) => from <= at && at <= to) ?? null;
}

function numberUnder(view: EditorView, target: EventTarget | null): Span | null {
  const mark = target instanceof Element && target.closest(".draggable");
  return mark ? numberAt(view.state, view.posAtDOM(mark)) : null;
}

/** Follows the pointer until it is released. Shift is ten times as fast, and Escape puts the number back. */
function drag(view: EditorView, span: Span, press: PointerEvent, isDoubleClick = false): void {
  const [edit, listening] = [new LiveEdit(view, span), new AbortController()];
  const options = { signal: listening.signal, capture: true };
  // A second minus sign would begin a comment.
  const mayBeNegative = view.state.sliceDoc(Math.max(span.from - 1, 0), span.from) !== "-";
  let [lastX, pixels, hasMoved] = [press.clientX, 0, false];

  function move({ pointerId, clientX, shiftKey }: PointerEvent): void {
    if (pointerId !== press.pointerId) return;
    hasMoved ||= Math.abs(clientX - press.clientX) >= SLOP_PIXELS;
    if (!hasMoved) return;
    [pixels, lastX] = [pixels + (clientX - lastX) * (shiftKey ? 10 : 1), clientX];
    edit.set(dragged(edit.original, pixels, mayBeNegative));
  }

  function stop(): void {
    listening.abort();
    view.scrollDOM.classList.remove("dragging");
  }

  function release({ pointerId, type, clientX: x, clientY: y }: PointerEvent): void {
    if (pointerId !== press.pointerId) return;
    stop();
    if (press.pointerType === "mouse") view.focus();
    if (hasMoved || type !== "pointerup") return;
    // The grip covers some text, which a click must still reach.
    const anchor = view.posAtCoords({ x, y }, false);
    const selection = isDoubleClick ? { anchor: span.from, head: span.to } : { anchor };
    view.dispatch({ selection, effects: pick.of(withGrip(view, numberAt(view.state, anchor))) });
    view.focus();
  }

  function cancel(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    edit.set(edit.original);
    stop();
  }

  // The number's own element is replaced with each change, so it cannot hold the pointer.
  view.scrollDOM.setPointerCapture(press.pointerId);
  view.scrollDOM.classList.add("dragging");
  if (span.from !== view.state.field(picked)?.from) view.dispatch({ effects: pick.of(span) });
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", release, options);
  addEventListener("keydown", cancel, options);
}

/** The grip shows that the number can be dragged, and is large enough for a finger. */
function createGrip(view: EditorView): TooltipView {
  const dom = make("div", { className: "grip", ariaHidden: "true" }, "◂ drag ▸");
  dom.onpointerdown = (event) => {
    const span = view.state.field(picked);
    event.preventDefault();
    if (span && event.button === 0) drag(view, span, event);
  };
  dom.onmousedown = (event) => event.preventDefault();
  return { dom, offset: { x: -8, y: 3 } };
}

/** Returns whether the press has begun a drag. A triple click is left to select the line. */
function handlePress(view: EditorView, press: PointerEvent, clicks: number): boolean {
  const span = numberUnder(view, press.target);
  const isPicked = span?.from === view.state.field(picked)?.from && !press.shiftKey;
  if (!span || press.button !== 0 || clicks > 2 || !(isPicked || press.altKey)) return false;
  drag(view, span, press, clicks === 2);
  return true;
}

/** Only the `mousedown` that follows this event counts the clicks. */
let mousePress: PointerEvent | undefined;

const handlers = EditorView.domEventHandlers({
  pointerdown(event, view) {
    mousePress = event.pointerType === "mouse" ? event : undefined;
    return !mousePress && handlePress(view, event, 1);
  },
  // This keeps the finger from scrolling. `touch-action` has no effect on an inline element such as a number.
  touchstart: (_, view) => view.scrollDOM.classList.contains("dragging"),
  mousedown: (event, view) => mousePress !== undefined && handlePress(view, mousePress, event.detail),
  // Picking redraws the number, so it waits until the press is over.
  click(event, view) {
    const { from, to } = view.state.selection.main;
    const span = numberUnder(view, event.target);
    if (!span) return;
    const effects = pick.of(withGrip(view, span));
    if (from >= span.from && to <= span.to) view.dispatch({ effects });
    else if (document.getSelection()?.isCollapsed) {
      // The editor has not yet heard where a tap has put the cursor, and would put it back as it redraws.
      const at = view.posAtCoords({ x: event.clientX, y: event.clientY }, false);
      view.dispatch({ effects, selection: { anchor: Math.min(Math.max(at, span.from), span.to) } });
    }
  },
});

const marks = EditorView.decorations.compute([literals, picked], (state) => {
  const markOf = (from: number): Decoration => (from === state.field(picked)?.from ? PICKED : DRAGGABLE);
  return Decoration.set(state.field(literals).numbers.map(({ from, to }) => markOf(from).range(from, to)));
});

/** The number gets no grip, which leaves room for a hint. */
export function pickNumber(view: EditorView, at: number): void {
  view.dispatch({ effects: pick.of(numberAt(view.state, at)) });
}

export const numberDrag = [picked, marks, handlers];
