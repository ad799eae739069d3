import { CATALOGUES } from "../../build/languages";
import type { Vocabulary } from "../engine/game";
import english from "./languages/en";

/** English sets the shape. Any other catalogue that lacks a key fails the type check. */
export type Messages = typeof english;

/** Every folder in `languages/`. The build lists them, so that a new language needs no other change. */
export const LANGUAGES: readonly Messages[] = CATALOGUES;
export const LANGUAGE_CODES: string[] = LANGUAGES.map(({ code }) => code);
export const DEFAULT_LANGUAGE: Messages = english;

export function messagesFor(code: string): Messages {
  return LANGUAGES.find((language) => language.code === code) ?? DEFAULT_LANGUAGE;
}

const ALL_WORDS: Record<string, string[]> = {};
for (const { moveWords } of LANGUAGES) {
  for (const [id, words] of Object.entries(moveWords)) ALL_WORDS[id] = [...(ALL_WORDS[id] ?? []), ...words];
}

export function vocabularyOf({ moveWords }: Messages): Vocabulary {
  return { local: moveWords, all: ALL_WORDS };
}
