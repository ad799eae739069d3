import * as v from "valibot";
import { withSave } from "../contest/save";
import { tidyProgram, whyNotAProgram } from "../contest/settings";
import { versionOf, type Work, withHandIn, withHandInOf, withStarChecked } from "../contest/versions";
import { parseChoice } from "../fields";
import { GAME_IDS, type GameId } from "../games";
import { isRefusal } from "../refusal";
import type { RecordWrite } from "../rules";
import { whyNotWaiting } from "../tournament/phases";
import { type ContestTournament, isEntered } from "../tournament/tournament";
import type { Acted, ActionContext } from "./acting";
import type { Member, SchoolClass } from "./class";
import { handInFor, offerFor } from "./marks";
import { type Lookups, workOf, writeWork } from "./records";

// The actions that change members' work.

/** Saves keep a class from expiring, but rewrite its own row no more often than this. */
const TOUCH_MS = 60 * 60_000;

/** A save names its player and its game, since its page may be older than the browser's place or the class's contest. */
export function saveWork(
  before: SchoolClass,
  { id }: Member,
  { fields, tournament, moment, lookups }: ActionContext,
): Acted {
  if (fields.player !== undefined && fields.player !== String(id)) return { refused: "not_a_player" };
  if (!fields.game && tournament.kind !== "contest") return { refused: "not_a_contest" };
  const game = parseChoice(fields, "game", GAME_IDS, tournament.settings.game);
  if (isRefusal(game)) return game;
  const work = workOf(lookups, id, game);
  const saved = withSave(work, fields, { game, now: moment.now });
  if (isRefusal(saved)) return saved;
  if (saved === work) return before;
  const state = moment.now - before.touchedAt > TOUCH_MS ? { ...before } : before;
  return { state, records: [writeWork(id, game, saved)] };
}

export function handIn(
  before: SchoolClass,
  { id }: Member,
  { fields, tournament, moment, lookups }: ActionContext,
): Acted {
  if (fields.player !== undefined && fields.player !== String(id)) return { refused: "not_a_player" };
  if (tournament.kind !== "contest") return { refused: "not_a_contest" };
  const { game } = tournament.settings;
  if (fields.game !== undefined && fields.game !== game) return { refused: "not_a_contest" };
  const refusal = whyNotWaiting(tournament) ?? whyNotAProgram(fields);
  if (refusal) return refusal;
  if (!isEntered(tournament, id)) return { refused: "not_a_player" };
  const occasion = { contest: tournament.number, now: moment.now };
  const work = withHandIn(workOf(lookups, id, game), tidyProgram(fields.source ?? ""), occasion);
  // Everyone can see who has handed in, so this is a change of the class too.
  return { state: { ...before }, records: [writeWork(id, game, work)] };
}

/** At the start of a contest. The fields `latest` and `overrule` say which offers the host takes up. */
export function enterPrograms(
  before: SchoolClass,
  contest: ContestTournament,
  { fields, moment, lookups }: ActionContext,
): Acted {
  const { number, settings } = contest;
  const records: RecordWrite[] = [];
  let programs = 0;
  const players = contest.players.map((player) => {
    const work = workOf(lookups, player.id, settings.game);
    const own = handInFor(work, contest);
    const offer = offerFor(work, contest, lookups);
    const offered = fields[offer?.overrules ? "overrule" : "latest"] === "1" ? offer?.version : undefined;
    if (own || offered) programs++;
    if (!offered) return player;
    records.push(
      writeWork(player.id, settings.game, withHandInOf(work, offered.id, { contest: number, now: moment.now })),
    );
    return { ...player, enteredByHost: { hadHandedIn: own?.contest === number } };
  });
  return programs < 2
    ? { refused: "too_few_programs" }
    : { state: { ...before, latest: { ...contest, players } }, records };
}

/** A star for the host's browser to confirm, by playing the version that earned it. */
export interface StarToCheck extends Pick<Work["stars"][number], "rung" | "variant" | "rounds"> {
  player: number;
  game: GameId;
  version: string;
  source: string;
}

export function starsToCheck({ members }: SchoolClass, lookups: Lookups): StarToCheck[] {
  return members.flatMap(({ id: player }) =>
    GAME_IDS.flatMap((game) => {
      const work = workOf(lookups, player, game);
      return work.stars.flatMap(({ check, version, ...star }) => {
        const earner = check === "waiting" ? versionOf(work, version) : undefined;
        return earner ? { ...star, player, game, version: earner.id, source: earner.source } : [];
      });
    }),
  );
}

const STAR_CHECK = v.object({
  player: v.number(),
  game: v.picklist(GAME_IDS),
  rung: v.string(),
  version: v.string(),
  isEarned: v.boolean(),
});

export type StarCheck = v.InferOutput<typeof STAR_CHECK>;

export function checkStars(before: SchoolClass, { fields, lookups }: ActionContext): Acted {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(STAR_CHECK)), fields.checks);
  if (!success) return { refused: "unreadable_results" };
  const groups = Map.groupBy(output, ({ player, game }) => `${player} ${game}`);
  const records = [...groups.values()].flatMap((checks): RecordWrite[] => {
    const [{ player, game }] = checks;
    const work = workOf(lookups, player, game);
    const checked = checks.reduce(
      (each, { rung, version, isEarned }) => withStarChecked(each, rung, version, isEarned),
      work,
    );
    return checked === work ? [] : [writeWork(player, game, checked)];
  });
  return { state: before, records };
}
