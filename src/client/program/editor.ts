import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  foldEffect,
  foldGutter,
  foldKeymap,
  HighlightStyle,
  indentOnInput,
  indentService,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { mendPython } from "../../engine/contest/lookalikes";
import { all, byId } from "../page";
import { gaps, selectNextGap } from "./gaps";
import { t } from "./words";

export interface Editor {
  source: () => string;
  /** As one edit, which can be undone. */
  replace: (source: string) => void;
  /** With no line, clears the mark. */
  markLine: (line?: number | null, message?: string) => void;
  /** Folds each of these functions down to its first line, now and whenever the text is replaced. */
  foldAlways: (functions: string[]) => void;
  /** Selects a hint's first gap, so that typing fills it. */
  selectGap: () => void;
  onEdit?: () => void;
}

/** Python's own rule gives up on a line with a slip in it, and the missing indent would be a second error. */
const INDENT_AFTER_HEADER = indentService.of((context, position) => {
  if (context.simulatedBreak !== position) return undefined;
  const isHeader = /^\s*(if|elif|else|for|while|def)\b[^:]*:?\s*$/i.test(context.lineAt(position, -1).text);
  return isHeader ? context.lineIndent(position, -1) + context.unit : undefined;
});

const { fold, unfold } = t.workshop;
const PHRASES = { "Fold line": fold, "Unfold line": unfold, "folded code": unfold, unfold };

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
      gaps,
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...foldKeymap]),
      minimalSetup,
      lineNumbers(),
      foldGutter(),
      EditorState.phrases.of(PHRASES),
      INDENT_AFTER_HEADER,
      highlightActiveLine(),
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      EditorView.clipboardInputFilter.of(mendPython),
      syntaxHighlighting(COLOURS),
      EditorView.lineWrapping,
      EditorView.cspNonce.of(all("script[type=module]")[0]?.nonce ?? ""),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (!docChanged) return;
        onChange(editor.source());
        editor.onEdit?.();
      }),
    ],
  });
  // Someone who began to type before the editor had loaded carries on in it.
  const textarea = byId<HTMLTextAreaElement>("source");
  if (textarea?.matches(":focus")) {
    view.dispatch({ selection: { anchor: Math.min(textarea.selectionStart, view.state.doc.length) } });
    view.focus();
  }

  let folded: string[] = [];
  const editor: Editor = {
    source: () => view.state.doc.toString(),
    replace(insert) {
      if (insert === editor.source()) return;
      const selection = { anchor: Math.min(view.state.selection.main.anchor, insert.length) };
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        selection,
        annotations: isolateHistory.of("full"),
      });
      editor.foldAlways(folded);
    },
    markLine(line, message = "") {
      const marked = line && view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines)));
      view.dispatch(
        setDiagnostics(view.state, marked ? [{ from: marked.from, to: marked.to, severity: "error", message }] : []),
      );
    },
    foldAlways(functions) {
      folded = functions;
      const effects = functions.flatMap((code) => {
        const start = editor.source().indexOf(code);
        return start < 0 ? [] : foldEffect.of({ from: start + code.indexOf("\n"), to: start + code.length });
      });
      view.dispatch({ effects });
    },
    selectGap() {
      if (selectNextGap(view, 0)) view.focus();
    },
  };
  return editor;
}
