import type { Fields } from "../fields";
import { isSameName, nameKey, parseName, tidyName } from "../names";
import type { Random } from "../random";
import { pick, shuffle } from "../random";
import { isRefusal } from "../refusal";
import type { Environment } from "../rules";
import { makeToken } from "./codes";
import { isDropIn } from "./modes";
import { isOpenSeat, movePlace } from "./places";
import type { Player, Tournament, TournamentRefusal } from "./tournament";
import { makePlayer, maxPlayersOf, playerOf, withPlayer } from "./tournament";

/** Older removals are forgotten, so that the row cannot grow without end. */
const REMOVALS_KEPT = 200;

export interface Newcomer {
  visitor: string;
  fields: Fields;
  /** The friendly names, in the host's language. There are more than there can be players. */
  givenNames: readonly string[];
}

/** Why nobody new can enter, if that is so. */
export function whyClosed(tournament: Tournament): TournamentRefusal | null {
  const { phase, players, isLocked } = tournament;
  if (phase === "over" || phase === "closing") return { refused: "tournament_over" };
  if (phase === "playing" && !isDropIn(tournament)) return { refused: "already_started" };
  if (isLocked) return { refused: "locked" };
  const max = maxPlayersOf(tournament.settings);
  return players.length >= max && !players.some(isDisposable) ? { refused: "tournament_full", max } : null;
}

/** In a full tournament, a newcomer takes the place of someone who left without making a move. */
function isDisposable({ hasLeft, hasMoved, state }: Player): boolean {
  return hasLeft && !hasMoved && state !== "playing";
}

export function getsGivenName({ settings, removedVisitors }: Tournament, visitor: string): boolean {
  return settings.names === "given" || removedVisitors.includes(visitor);
}

export function join(
  tournament: Tournament,
  newcomer: Newcomer,
  { now, random }: Environment,
): Tournament | TournamentRefusal {
  const { players, nextPlayerId: id, revision, removedVisitors } = tournament;
  const { visitor, fields } = newcomer;
  const reseated = players.find(
    (player) => isOpenSeat(player, now) && isSameName(player.name, tidyName(fields.name) ?? ""),
  );
  if (reseated && !removedVisitors.includes(visitor)) return movePlace(tournament, reseated, visitor);
  const entered = playerOf(tournament, visitor);
  if (entered) return entered.hasLeft ? ready(tournament, entered, {}, now) : tournament;

  const name = whyClosed(tournament) ?? nameFor(tournament, newcomer, random);
  if (isRefusal(name)) return name;
  const displaced = players.length >= maxPlayersOf(tournament.settings) ? players.find(isDisposable) : undefined;
  const player = makePlayer({ id, visitor, name, token: makeToken(random) }, revision, now);
  return {
    ...tournament,
    players: [...players.filter((other) => other !== displaced), player],
    nextPlayerId: id + 1,
    movedVisitors: tournament.movedVisitors.filter((other) => other !== visitor),
  };
}

export function withGivenNames(tournament: Tournament, givenNames: readonly string[], random: Random): Tournament {
  const names = shuffle(givenNames, random);
  return { ...tournament, players: tournament.players.map((player, index) => ({ ...player, name: names[index] })) };
}

function nameFor(
  tournament: Tournament,
  { visitor, fields, givenNames }: Newcomer,
  random: Random,
): string | TournamentRefusal {
  const taken = new Set(tournament.players.map(({ name }) => nameKey(name)));
  if (getsGivenName(tournament, visitor))
    return pick(
      givenNames.filter((name) => !taken.has(nameKey(name))),
      random,
    );
  const name = parseName(fields.name) ?? { refused: "name_needed" };
  if (isRefusal(name)) return name;
  return taken.has(nameKey(name)) || tournament.removedNames.includes(nameKey(name)) ? { refused: "name_taken" } : name;
}

/** It also brings back someone who has left. `after` names the game that the player has just seen end. */
export function ready(
  tournament: Tournament,
  player: Player,
  { after }: Fields,
  now: number,
): Tournament | TournamentRefusal {
  if (tournament.phase === "over") return { refused: "tournament_over" };
  if (tournament.phase !== "playing" || !isDropIn(tournament)) return tournament;
  if (after === player.room && !player.isReadyAfterGame)
    return withPlayer(tournament, player.id, () => ({ isReadyAfterGame: true }));
  if (player.state !== "resting") return tournament;
  return withPlayer(tournament, player.id, () => ({
    state: "ready",
    hasLeft: false,
    readyAt: tournament.revision,
    waitingSince: now,
  }));
}

/** Before the start the name comes off the list. After the end, leaving only keeps them out of the next tournament. */
export function leave(before: Tournament, player: Player): Tournament {
  if (before.phase === "waiting") return without(before, player);
  if (player.hasLeft) return before;
  const state = player.state === "playing" || before.phase === "over" ? player.state : "resting";
  return withPlayer(before, player.id, () => ({ state, hasLeft: true }));
}

/** Their opponents keep what they won. Their browser may join again, under a given name. */
export function remove(before: Tournament, player: Player): Tournament {
  return {
    ...without(before, player),
    removedNames: [...before.removedNames, nameKey(player.name)].slice(-REMOVALS_KEPT),
    removedVisitors: [...before.removedVisitors.filter((other) => other !== player.visitor), player.visitor].slice(
      -REMOVALS_KEPT,
    ),
  };
}

function without(tournament: Tournament, player: Player): Tournament {
  return { ...tournament, players: tournament.players.filter((other) => other !== player) };
}
