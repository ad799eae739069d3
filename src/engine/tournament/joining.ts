import { nameKey, parseName } from "../names";
import { isRefusal } from "../refusal";
import { modeOf } from "./modes";
import { MAX_PLAYERS, type Player, playerOf, type Tournament, type TournamentRefusal, withPlayer } from "./tournament";

/** Why nobody new can enter, if that is so. */
export function whyClosed(tournament: Tournament): TournamentRefusal | null {
  const { phase, players } = tournament;
  if (phase === "over" || phase === "closing") return { refused: "tournament_over" };
  if (phase === "playing" && !modeOf(tournament).isDropIn) return { refused: "already_started" };
  return players.length >= MAX_PLAYERS ? { refused: "tournament_full", max: MAX_PLAYERS } : null;
}

export function join(
  tournament: Tournament,
  visitor: string,
  typedName: string | undefined,
): Tournament | TournamentRefusal {
  const entered = playerOf(tournament, visitor);
  if (entered) return entered.hasLeft ? ready(tournament, entered) : tournament;
  const name = whyClosed(tournament) ?? parseName(typedName) ?? { refused: "name_needed" as const };
  if (isRefusal(name)) return name;
  const { players, removedNames, nextPlayerId: id, revision } = tournament;
  const key = nameKey(name);
  if (removedNames.includes(key) || players.some((other) => nameKey(other.name) === key))
    return { refused: "name_taken" };

  const player: Player = {
    id,
    visitor,
    name,
    wins: 0,
    draws: 0,
    losses: 0,
    state: "ready",
    hasLeft: false,
    room: null,
    lastOpponent: null,
    starts: 0,
    readyAt: revision,
    scoredAt: revision,
  };
  return { ...tournament, players: [...players, player], nextPlayerId: id + 1 };
}

/** It also brings back someone who has left. */
export function ready(tournament: Tournament, player: Player): Tournament | TournamentRefusal {
  if (tournament.phase === "over") return { refused: "tournament_over" };
  if (tournament.phase !== "playing" || !modeOf(tournament).isDropIn || player.state !== "resting") return tournament;
  return withPlayer(tournament, player.id, () => ({ state: "ready", hasLeft: false, readyAt: tournament.revision }));
}

/** Before the start there is nothing to keep, so the name comes off the list. */
export function leave(before: Tournament, player: Player): Tournament {
  if (before.phase === "waiting") return without(before, player);
  if (before.phase === "over" || player.hasLeft) return before;
  const state = player.state === "playing" ? "playing" : "resting";
  return withPlayer(before, player.id, () => ({ state, hasLeft: true }));
}

/** Their opponents keep what they won. They may join again, under another name. */
export function remove(before: Tournament, player: Player): Tournament {
  return { ...without(before, player), removedNames: [...before.removedNames, nameKey(player.name)] };
}

function without(tournament: Tournament, player: Player): Tournament {
  return { ...tournament, players: tournament.players.filter((other) => other !== player) };
}
