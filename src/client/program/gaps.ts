import { EditorState, type Extension, type Text } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { GAP } from "../../views/play/program-screen";

// A hint's gap acts as a box to fill in: a click or Tab selects all of it, so that typing replaces it.

const MARK = Decoration.mark({ class: "gap" });

function gapsIn(doc: Text): { anchor: number; head: number }[] {
  const found = doc.toString().matchAll(new RegExp(`\\b${GAP}\\b`, "g"));
  return Array.from(found, ({ index }) => ({ anchor: index, head: index + GAP.length }));
}

/** Returns whether there was one at or after that position. */
export function selectNextGap(view: EditorView, from: number): boolean {
  const gap = gapsIn(view.state.doc).find(({ anchor }) => anchor >= from);
  if (gap) view.dispatch({ selection: gap, effects: EditorView.scrollIntoView(gap.anchor, { yMargin: 120 }) });
  return gap !== undefined;
}

/** At the start of a line, or with several lines selected, Tab still indents. */
function tabToGap(view: EditorView): boolean {
  const { from, to } = view.state.selection.main;
  const line = view.state.doc.lineAt(from);
  const isIndenting = to > line.to || line.text.slice(0, to - line.from).trim() === "";
  return !isIndenting && selectNextGap(view, to);
}

export const gaps: Extension = [
  keymap.of([{ key: "Tab", run: tabToGap }]),
  EditorView.decorations.compute(["doc"], ({ doc }) =>
    Decoration.set(gapsIn(doc).map(({ anchor, head }) => MARK.range(anchor, head))),
  ),
  EditorState.transactionFilter.of((transaction) => {
    const { empty, from } = transaction.newSelection.main;
    if (!empty || !transaction.isUserEvent("select")) return transaction;
    // The arrow keys have to be able to rest beside a gap.
    const reach = transaction.isUserEvent("select.pointer") ? 1 : 0;
    const gap = gapsIn(transaction.newDoc).find(({ anchor, head }) => anchor - reach < from && from < head + reach);
    return gap ? [transaction, { selection: gap }] : transaction;
  }),
];
