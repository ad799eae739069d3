import { indentLess, indentMore } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { all, byId } from "../page";

export interface Editor {
  /** As one edit, which can be undone. */
  replace: (source: string) => void;
  /** With no line, clears the mark. */
  markLine: (line?: number, message?: string) => void;
}

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--blue)", fontWeight: "bold" },
  { tag: [tags.string, tags.number, tags.bool], color: "var(--green)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);

/** Tab is left to the browser, so that it always leaves the editor. */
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
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Mod-]", run: indentMore },
        { key: "Mod-[", run: indentLess },
      ]),
      minimalSetup,
      lineNumbers(),
      highlightActiveLine(),
      python(),
      indentUnit.of("    "),
      syntaxHighlighting(COLOURS),
      EditorView.lineWrapping,
      EditorView.cspNonce.of(all("script[type=module]")[0]?.nonce ?? ""),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
  return {
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    markLine(line, message = "") {
      const marked = line && view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines)));
      view.dispatch(
        setDiagnostics(view.state, marked ? [{ from: marked.from, to: marked.to, severity: "error", message }] : []),
      );
    },
  };
}
