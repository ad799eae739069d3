import { range } from "../../numbers";
import { RPS_VARIANTS, WEAPON_SETS, type WeaponSet } from "../weapons";
import { ECHO_KINDS } from "./echoes";
import { layOutTables, makeSpreads, type Spreads, type Table } from "./patterns";

/** Raise this when the stored numbers change their meaning. Rooms then rebuild their models from their history. */
const REVISION = 2;

/** Habits are counted once in full, and once fading at each visit. */
export const COUNT_DECAYS = [1, 0.85];

/** Proposals are scored over three spans of memory, and vote once for each. */
export const SCORE_DECAYS = [0.8, 0.96, 1];

/** The opponent's habits, then our own: what the opponent may expect of us. */
export const SIDES = 2;

/** Each side's rarest and commonest throw, and one long echo. */
export const WHOLE_MATCH_PREDICTORS = 2 * SIDES + 1;

/** The long echo is sought this far back. */
const RECORD_LENGTH = 1000;

/** The imagined rivals each follow their best proposal over one of these spans. */
export const RIVAL_DECAYS = [0.8, 0.9, 0.97, 1];

/** The votes, then the human prior, then the safe mix. */
export const PRIOR_ADVISER = SCORE_DECAYS.length;
const ADVISERS = PRIOR_ADVISER + 2;

/** The sizes of things for one weapon set. */
export interface Layout {
  set: WeaponSet;
  tables: Table[];
  rows: number;
  spreads: Spreads;
  predictorsPerSide: number;
  /** Those of each side, those of the whole match, and then one for each rival. */
  predictors: number;
  proposals: number;
  /** The predictors that rivals are imagined to use: the commonest throw, and the echoes. */
  rivalPredictors: number[];
  version: string;
}

/** All that the expert has learnt in one room. Its size never changes. */
export interface Model {
  version: string;
  /** The rounds that it has learnt from. */
  rounds: number;
  /** The opponent's latest throws, one digit each, after as many spaces as keep its length the same. */
  record: string;
  /** By side, row, decay and value. */
  counts: Float32Array;
  /** By decay and proposal. */
  scores: Float32Array;
  rivalScores: Float32Array;
  /** For the round in play: each predictor's reply as a place on the ring, and each adviser's mix. */
  replies: Int8Array;
  advice: Float32Array;
  /** What each adviser would have won lately. */
  trust: Float32Array;
}

function makeLayout(set: WeaponSet): Layout {
  const { tables, rows } = layOutTables(set);
  const predictorsPerSide = tables.length * COUNT_DECAYS.length + ECHO_KINDS;
  const predictors = SIDES * predictorsPerSide + WHOLE_MATCH_PREDICTORS + RIVAL_DECAYS.length;
  const plain = [...range(ECHO_KINDS).map((echo) => predictorsPerSide - 1 - echo), 0];
  const rivalPredictors = plain.flatMap((predictor) => [predictorsPerSide + predictor, predictor]);
  const proposals = predictors * set.ring.length;
  const version = `${REVISION}/${rows}/${proposals}`;
  return {
    set,
    tables,
    rows,
    spreads: makeSpreads(set),
    predictorsPerSide,
    predictors,
    proposals,
    rivalPredictors,
    version,
  };
}

const LAYOUTS = RPS_VARIANTS.map((variant) => makeLayout(WEAPON_SETS[variant]));

export function layoutOf(set: WeaponSet): Layout {
  return LAYOUTS.find((layout) => layout.set === set) ?? makeLayout(set);
}

export function makeModel(
  { set, rows, predictors, proposals, rivalPredictors, version }: Layout,
  rounds: number,
): Model {
  return {
    version,
    rounds,
    record: " ".repeat(RECORD_LENGTH),
    counts: new Float32Array(SIDES * rows * COUNT_DECAYS.length * set.weapons.length),
    scores: new Float32Array(SCORE_DECAYS.length * proposals),
    rivalScores: new Float32Array(RIVAL_DECAYS.length * rivalPredictors.length * set.ring.length),
    replies: new Int8Array(predictors),
    advice: new Float32Array(ADVISERS * set.weapons.length),
    trust: new Float32Array(ADVISERS),
  };
}

/**
 * A copy of the stored model, unless it is missing or was made by another version of the expert.
 * For speed, the files of this folder update a model in place; copying it here leaves the caller's unchanged.
 */
export function recallModel(layout: Layout, memory: unknown): Model | null {
  const model = memory as Model | undefined;
  if (model?.version !== layout.version) return null;
  return {
    ...model,
    counts: model.counts.slice(),
    scores: model.scores.slice(),
    rivalScores: model.rivalScores.slice(),
    replies: model.replies.slice(),
    advice: model.advice.slice(),
    trust: model.trust.slice(),
  };
}

/** Where one row's counts start. */
export function countsAt({ set, rows }: Layout, side: number, row: number, decay: number): number {
  return ((side * rows + row) * COUNT_DECAYS.length + decay) * set.weapons.length;
}
