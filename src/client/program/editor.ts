import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { mendPython } from "../../engine/contest/lookalikes";
import { all, byId } from "../page";

export interface Editor {
  /** As one edit, which can be undone. */
  replace: (source: string) => void;
  /** With no line, clears the mark. */
  markLine: (line?: number | null, message?: string) => void;
}

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--blue)", fontWeight: "bold" },
  { tag: [tags.string, tags.number, tags.bool], color: "var(--green)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);

/** Tab indents. CodeMirror lets it leave the editor just after Escape. */
export function openEditor(
  source: string,
  label: string,
  onChange: (source: string) => void,
  onRun: () => void,
): Editor {
  const run = (): boolean => {
    onRun();
    return true;
  };
  const view = new EditorView({
    doc: source,
    parent: byId("editor") ?? undefined,
    extensions: [
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab]),
      minimalSetup,
      lineNumbers(),
      highlightActiveLine(),
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      EditorView.clipboardInputFilter.of(mendPython),
      syntaxHighlighting(COLOURS),
      EditorView.lineWrapping,
      EditorView.cspNonce.of(all("script[type=module]")[0]?.nonce ?? ""),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
  return {
    replace(insert) {
      if (insert === view.state.doc.toString()) return;
      const selection = { anchor: Math.min(view.state.selection.main.anchor, insert.length) };
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        selection,
        annotations: isolateHistory.of("full"),
      });
    },
    markLine(line, message = "") {
      const marked = line && view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines)));
      view.dispatch(
        setDiagnostics(view.state, marked ? [{ from: marked.from, to: marked.to, severity: "error", message }] : []),
      );
    },
  };
}
