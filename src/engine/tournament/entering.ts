import { isDropIn } from "./modes";
import type { Moment, Tournament, TournamentRefusal } from "./tournament";
import { isEntered, makePlayer, maxPlayersOf, playerIn, withOnlyPlayers, withPlayer } from "./tournament";

// A member enters a tournament, asks for games in it, and withdraws.

/** Why nobody else can enter, if that is so. */
export function whyNoEntry(tournament: Tournament): TournamentRefusal | null {
  const { phase, players, settings } = tournament;
  if (phase === "over" || phase === "closing") return { refused: "tournament_over" };
  if (phase === "playing" && !isDropIn(tournament)) return { refused: "already_started" };
  const max = maxPlayersOf(settings);
  return players.length >= max ? { refused: "tournament_full", max } : null;
}

/** Changes nothing if they are in, or cannot enter. */
export function enter(tournament: Tournament, id: number, moment: Moment): Tournament {
  if (isEntered(tournament, id) || whyNoEntry(tournament)) return tournament;
  return tournament.kind === "games"
    ? { ...tournament, players: [...tournament.players, makePlayer(id, moment)] }
    : { ...tournament, players: [...tournament.players, { id }] };
}

/** It also brings back someone who has withdrawn. `after` names the game that the player has just seen end. */
export function askForGame(tournament: Tournament, id: number, { now, revision }: Moment, after?: string): Tournament {
  const player = playerIn(tournament, id);
  if (!player || tournament.kind !== "games" || tournament.phase !== "playing" || !isDropIn(tournament))
    return tournament;
  if (after === player.room && !player.isReadyAfterGame)
    return withPlayer(tournament, id, () => ({ isReadyAfterGame: true }));
  if (player.state !== "resting") return tournament;
  return withPlayer(tournament, id, () => ({ state: "ready", hasLeft: false, readyAt: revision, waitingSince: now }));
}

/** Before the start their name comes off the list. After it they keep their points, and their program still plays. */
export function withdraw(tournament: Tournament, id: number): Tournament {
  if (tournament.phase === "waiting") return withOnlyPlayers(tournament, (other) => other !== id);
  if (tournament.phase === "over" || tournament.kind === "contest") return tournament;
  return withPlayer(tournament, id, ({ state }) => ({ state: state === "playing" ? state : "resting", hasLeft: true }));
}
