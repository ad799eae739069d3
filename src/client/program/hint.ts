import { pythonLanguage } from "@codemirror/lang-python";
import { programmingOf } from "../../engine/contest/games";
import type { GameId } from "../../engine/games";
import type { Messages } from "../../i18n/messages";
import { definitionOf } from "../../views/contest/fault";
import { programScreenOf } from "../../views/contest/games";
import { type Hint, helpersAsPython, nameDefinedBy } from "../../views/play/program-screen";

// Puts a hint's code into a pupil's program, whatever they have made of it.

type SyntaxNode = ReturnType<typeof pythonLanguage.parser.parse>["topNode"];

const INDENT = "    ";

const defines = (source: string, name: string): boolean => new RegExp(`^(def +)?${name}\\b`, "m").test(source);

const indented = (code: string, unit: string): string => code.replaceAll(INDENT, unit).replace(/^/gm, unit);

/** On a board each idea adds to the ones before it. In a match of throws it takes their place. */
export function withHint(t: Messages, game: GameId, source: string, { code = "", table }: Hint): string {
  const { kind, parameters } = programmingOf(game);
  const screen = programScreenOf(game);
  const text = findChoose(source) ? source : `${source}\n\n${screen.starter(t)}`.trimStart();
  const choose = findChoose(text);
  if (!choose) return text;

  const definition =
    kind === "board"
      ? withLines(text, choose, code, parameters)
      : `${definitionOf({ game })}\n${indented(`# ${t.workshop.comments.lists}\n${code}`, INDENT)}`;
  const above = table && !defines(text, nameDefinedBy(table)) ? `${table}\n\n\n` : "";
  const program = text.slice(0, choose.from) + above + definition + text.slice(endOf(text, choose));
  const missing = screen.helpers(t).filter((helper) => !defines(text, nameDefinedBy(helper.code)));
  return missing.length > 0 ? `${program.trimEnd()}\n\n${helpersAsPython(missing)}` : program;
}

/** The last definition is the one that plays. */
function findChoose(source: string): SyntaxNode | undefined {
  const functions = pythonLanguage.parser.parse(source).topNode.getChildren("FunctionDefinition");
  return functions.findLast(({ from, to }) => /^def +choose\b/.test(source.slice(from, to)));
}

/** The parser ends a function at its first slip, so the indented lines after that are taken too, but no blank ones. */
function endOf(source: string, { to }: SyntaxNode): number {
  const parsedEnd = source.slice(0, to).trimEnd().length;
  const [rest = ""] = /^.*(\n+[ \t].*)*/.exec(source.slice(parsedEnd)) ?? [];
  return parsedEnd + rest.trimEnd().length;
}

/** The function, with the code above its own `return`, in its own indent and its own names for the parameters. */
function withLines(source: string, choose: SyntaxNode, code: string, parameters: readonly string[]): string {
  const textOf = ({ from, to }: SyntaxNode): string => source.slice(from, to);
  const ownNames = choose.getChild("ParamList")?.getChildren("VariableName").map(textOf) ?? [];
  const statements = choose.getChild("Body")?.getChildren("Statement") ?? [];
  const indent = source.slice(0, statements[0]?.from ?? 0).match(/\n([ \t]+)$/)?.[1] ?? INDENT;
  const lines = indented(
    code.replace(/\w+/g, (word) => ownNames[parameters.indexOf(word)] ?? word),
    indent,
  );
  const end = endOf(source, choose);
  if (textOf(choose).includes(lines)) return source.slice(choose.from, end);

  const at = statements.find(({ name }) => name === "ReturnStatement")?.from ?? end;
  const rest = at < end ? `\n${indent}${source.slice(at, end)}` : "";
  return `${source.slice(choose.from, at).trimEnd()}\n${lines}${rest}`;
}
