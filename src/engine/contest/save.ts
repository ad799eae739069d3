import { type FieldRefusal, type Fields, parseWholeNumber } from "../fields";
import type { GameId } from "../games";
import { isRefusal } from "../refusal";
import { programmingOf } from "./games";
import { parseConditions, tidyProgram, whyTooLong } from "./settings";
import { parseTestResult } from "./test-result";
import { timeFor, versionId, type Work, withStar, withVersion } from "./versions";

// One save from the workshop: a text, and perhaps how its Test ended and the stars that it earned.

export const WORK_FIELDS = ["source", "at", "typing", "keep", "test", "line", "stars", "variant", "rounds"];

interface Context {
  game: GameId;
  now: number;
}

/** It is safe to repeat, and gives back the same object if nothing changed. */
export function withSave(work: Work, fields: Fields, context: Context): Work | FieldRefusal {
  const saved = whyTooLong(tidyProgram(fields.source ?? "")) ?? withSaveOfAnyLength(work, fields, context);
  return JSON.stringify(saved) === JSON.stringify(work) ? work : saved;
}

/** The browser keeps a text that is too long for the server. */
export function withSaveOfAnyLength(work: Work, fields: Fields, { game, now }: Context): Work | FieldRefusal {
  const at = parseWholeNumber(fields, "at", { min: 0, max: Number.MAX_SAFE_INTEGER, fallback: null });
  if (isRefusal(at)) return at;
  const conditions = parseConditions({ ...fields, game });
  if (isRefusal(conditions)) return conditions;

  const { variant, rounds } = conditions;
  const source = fields.source === undefined ? null : tidyProgram(fields.source);
  const version = source === null ? null : versionId(source);
  const rungs = programmingOf(game).ladder.filter((rung) => fields.stars?.split(",").includes(rung));
  const starred = rungs.reduce((before, rung) => withStar(before, { rung, version, variant, rounds }), work);
  if (source === null) return starred;
  return withVersion(starred, {
    source,
    at: at === null ? timeFor(work, source, now) : Math.min(at, now),
    test: fields.test ? parseTestResult(fields.test, fields.line) : null,
    typing: fields.typing?.slice(0, 20) || null,
    isKept: Boolean(fields.keep || fields.test || fields.stars),
  });
}
