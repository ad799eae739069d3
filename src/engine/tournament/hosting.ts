import type { Fields } from "../fields";
import { parseWholeNumber } from "../fields";
import { isRefusal } from "../refusal";
import type { Environment } from "../rules";
import { makeCode } from "./codes";
import { startContest, withContestResults, withScores } from "./contest";
import { remove } from "./joining";
import { modeOf } from "./modes";
import { closeSeats, RESEAT_MS } from "./places";
import { parseNextSettings } from "./settings";
import type { Player, Tournament, TournamentRefusal } from "./tournament";
import { maxPlayersOf, playersById, withPlayer } from "./tournament";

// What only the host may do.

export type HostActionType =
  | "start"
  | "finish"
  | "remove"
  | "reseat"
  | "close-seats"
  | "lock"
  | "unlock"
  | "pause"
  | "resume"
  | "again"
  | "results";

export function applyHostAction(
  tournament: Tournament,
  { type, fields, lang }: { type: HostActionType; fields: Fields; lang: string },
  { now, random }: Environment,
): Tournament | TournamentRefusal {
  const { phase, isLocked, pausedAt } = tournament;
  if (phase === "over" && ["start", "pause", "resume"].includes(type)) return { refused: "tournament_over" };
  switch (type) {
    case "start":
      if (phase !== "waiting") return { refused: "already_started" };
      if (tournament.players.length < 2) return { refused: "too_few_players" };
      return start({ ...tournament, phase: "playing", pausedAt: pausedAt === null ? null : now }, { now, random });
    case "finish":
      return phase === "over" || phase === "closing" ? tournament : { ...tournament, phase: "closing", pausedAt: null };
    case "lock":
    case "unlock":
      return isLocked === (type === "lock") ? tournament : { ...tournament, isLocked: !isLocked };
    case "pause":
      return pausedAt === null && phase !== "closing" ? { ...tournament, pausedAt: now } : tournament;
    case "resume":
      if (pausedAt === null) return tournament;
      return tournament.kind === "games"
        ? { ...tournament, pausedAt: null, endsAt: tournament.endsAt && tournament.endsAt + now - pausedAt }
        : { ...tournament, pausedAt: null };
    case "remove":
      return withChosenPlayer(tournament, fields, (player) => {
        const after = remove(tournament, player);
        return after.kind === "contest" ? withScores(after) : after;
      });
    case "reseat":
      return withChosenPlayer(tournament, fields, ({ id }) =>
        withPlayer(tournament, id, () => ({ reseatUntil: now + RESEAT_MS })),
      );
    case "close-seats":
      return closeSeats(tournament, () => true);
    case "results":
      return withContestResults(tournament, fields);
    case "again": {
      if (phase !== "over") return { refused: "not_over" };
      if (tournament.next) return tournament;
      const settings = parseNextSettings(tournament.settings, fields, lang);
      if (isRefusal(settings)) return settings;
      const max = maxPlayersOf(settings);
      if (tournament.players.filter(({ hasLeft }) => !hasLeft).length > max) return { refused: "tournament_full", max };
      return { ...tournament, next: { code: makeCode(random), settings, isOpen: false } };
    }
  }
}

function start(tournament: Tournament, { now, random }: Environment): Tournament | TournamentRefusal {
  return tournament.kind === "games"
    ? modeOf(tournament).start(tournament, now, random)
    : startContest(tournament, random);
}

function withChosenPlayer(
  tournament: Tournament,
  fields: Fields,
  change: (player: Player) => Tournament,
): Tournament | TournamentRefusal {
  const id = parseWholeNumber(fields, "player", { min: 1, max: Number.MAX_SAFE_INTEGER, fallback: null });
  if (isRefusal(id)) return id;
  const player = playersById(tournament).get(id);
  return player ? change(player) : { refused: "no_such_player" };
}
