// A live edit replaces one piece of text many times, as a drag does. The game follows at once, and it is one undo step.
import { isolateHistory } from "@codemirror/commands";
import { Annotation, type Text, Transaction } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { Span } from "./literals";

export const liveChange = Annotation.define<true>();

export class LiveEdit {
  readonly original: string;
  private readonly from: number;
  private text: string;
  /** The history joins neighbouring changes that happen at the same time. */
  private time: number | undefined;
  private doc: Text;

  constructor(
    private readonly view: EditorView,
    { from, to }: Span,
  ) {
    [this.from, this.doc] = [from, view.state.doc];
    this.original = this.text = view.state.sliceDoc(from, to);
  }

  /** This does nothing once something else has changed the text, or another file is shown. */
  set(text: string): void {
    const { view, from } = this;
    if (text === this.text || view.state.doc !== this.doc) return;
    const isolation = this.time === undefined ? [isolateHistory.of("before")] : [];
    const annotations = [liveChange.of(true), Transaction.time.of((this.time ??= Date.now())), ...isolation];
    view.dispatch({ changes: { from, to: from + this.text.length, insert: text }, annotations });
    [this.text, this.doc] = [text, view.state.doc];
  }
}
