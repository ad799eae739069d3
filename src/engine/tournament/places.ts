import type { Fields } from "../fields";
import { plainCode } from "./codes";
import type { Player, Tournament, TournamentRefusal } from "./tournament";
import { isSignedOut, playerOf, signedOut, withPlayer } from "./tournament";

// A place belongs to a person, and is in at most one browser at a time.

/** How long the host's Change a device leaves a place open. */
export const RESEAT_MS = 5 * 60_000;

/** Older moves are forgotten, so that the row cannot grow without end. */
const MOVES_KEPT = 200;

export const isOpenSeat = ({ reseatUntil }: Player, now: number): boolean => reseatUntil !== null && now < reseatUntil;

export function closeSeats(tournament: Tournament, isDue: (player: Player) => boolean): Tournament {
  const due = tournament.players.filter((player) => player.reseatUntil !== null && isDue(player));
  return due.reduce((each, { id }) => withPlayer(each, id, () => ({ reseatUntil: null })), tournament);
}

export function signOut(tournament: Tournament, player: Player): Tournament {
  return withPlayer(tournament, player.id, () => ({ visitor: signedOut(player) }));
}

function withMoveNoted(tournament: Tournament, from: string | null, to: string): Tournament {
  const others = tournament.movedVisitors.filter((visitor) => visitor !== to);
  return { ...tournament, movedVisitors: [...others, ...(from ? [from] : [])].slice(-MOVES_KEPT) };
}

/** Whoever the visitor was until now is signed out. The room is named again once it has acknowledged the new browser. */
export function movePlace(before: Tournament, player: Player, visitor: string): Tournament {
  const held = playerOf(before, visitor);
  if (held === player) return before;
  const noted = withMoveNoted(
    held ? signOut(before, held) : before,
    isSignedOut(player) ? null : player.visitor,
    visitor,
  );
  return withPlayer(noted, player.id, () => ({ visitor, reseatUntil: null, room: null }));
}

export function claim(tournament: Tournament, visitor: string, { token = "" }: Fields): Tournament | TournamentRefusal {
  const { host, hostToken, players } = tournament;
  const typed = plainCode(token);
  if (typed === plainCode(hostToken))
    return visitor === host ? tournament : { ...withMoveNoted(tournament, host, visitor), host: visitor };
  const player = players.find((each) => plainCode(each.token) === typed);
  return player ? movePlace(tournament, player, visitor) : { refused: "wrong_token" };
}
