import type { Fault } from "../../engine/contest/fault";
import { plainCharacter } from "../../engine/contest/lookalikes";
import type { Messages } from "../../i18n/messages";

export const fill = (words: string | ((subject: string) => string), subject: string): string =>
  typeof words === "string" ? words : words(subject);

export function adviceInWords({ advice: words, format }: Messages, { advice, subject = "" }: Fault): string {
  if (advice !== "character") return advice ? fill(words.kinds[advice], format.isolate(subject)) : "";
  const meant = plainCharacter(subject);
  if (meant === subject) return "";
  return meant.trim()
    ? words.useCharacter(format.isolate(subject), format.isolate(meant))
    : words.invisible[meant ? 0 : 1];
}
