// Points a newcomer at the number that a level invites them to change.
import { StateEffect, StateField } from "@codemirror/state";
import { type EditorView, showTooltip, type Tooltip } from "@codemirror/view";
import { make } from "../dom";
import { pickNumber } from "./number-drag";

const HINTED_NUMBER = /\d+(?= -- Change this number)/;
const TEXT = "Type another number, or drag this one sideways, and watch the game.";
const setHint = StateEffect.define<Tooltip>();

/** The hint stays until the first edit. */
export const hint = StateField.define<Tooltip | null>({
  create: () => null,
  update: (shown, { docChanged, effects }) =>
    docChanged ? null : (effects.find((it) => it.is(setHint))?.value ?? shown),
  provide: (field) => showTooltip.from(field),
});

export function showHint(view: EditorView): void {
  const found = HINTED_NUMBER.exec(view.state.doc.toString());
  if (!found) return;
  const create = () => ({ dom: make("div", { className: "hint", role: "note" }, TEXT) });
  view.dispatch({
    selection: { anchor: found.index, head: found.index + found[0].length },
    effects: setHint.of({ pos: found.index + 1, arrow: true, create }),
  });
  pickNumber(view, found.index);
}
