import type { Fields } from "../../engine/fields";
import type { GameTypes } from "../../engine/game";
import type { AnyGame } from "../../engine/games";
import { isSameName } from "../../engine/names";
import type { RoomAction } from "../../engine/room/act";
import type { TournamentTerms } from "../../engine/room/room";
import type { RoomView } from "../../engine/room/view";
import { mapPair, type Outcome, otherSeat, type Pair, type Seat } from "../../engine/seats";
import type { Who } from "../../i18n/formats";
import type { Messages } from "../../i18n/messages";
import type { PostFormProps } from "../parts/forms";
import { hostName, type PageContext } from "../parts/page-context";
import { roomPath } from "../paths";

/** A room as one visitor may see it, with who is there. */
export interface LiveRoom<Types extends GameTypes = AnyGame> extends RoomView<Types> {
  id: string;
  /** Who has a live socket. */
  connected: Pair<boolean>;
  /** Who has a live socket, or was heard from lately by other means. */
  present: Pair<boolean>;
  /** No further spectator can have a socket. */
  isCrowded: boolean;
  now: number;
}

/** What belongs to one answer rather than to the room. */
export interface Feedback {
  /** Why a move was refused. */
  message?: string;
  /** Why a name or a seat was refused. It stays on the page through pushes. */
  lastingMessage?: string;
  /** What was typed and refused, to be corrected. */
  typedMove?: string;
  typedName?: string;
}

/** The data that every part of a room's screen is given. */
export interface RoomContext<Types extends GameTypes = AnyGame> extends Feedback {
  pageContext: PageContext;
  t: Messages;
  room: LiveRoom<Types>;
  path: string;
  /** The players' names, ready to go in a sentence. */
  names: Pair<string>;
  /** The two seats, with the reader's first. A spectator is shown seat 0's side. */
  sides: Pair<Seat>;
}

export interface RoomProps<Types extends GameTypes = AnyGame> {
  context: RoomContext<Types>;
}

export function playerNames(pageContext: PageContext, { seats, tournament, dare }: LiveRoom): Pair<string> {
  const { players } = pageContext.t;
  if (tournament) return mapPair(seats, ({ name }) => name ?? pageContext.t.tournament.removedPlayer);
  const second = seats[1].kind === "bot" ? players.computer : (seats[1].name ?? players.defaults[1]);
  // Someone who came by a friend's link is not the site's owner.
  return [dare ? (seats[0].name ?? players.defaults[1]) : hostName(pageContext, seats[0].name), second];
}

export function makeContext(pageContext: PageContext, room: LiveRoom, feedback: Feedback = {}): RoomContext {
  const { t } = pageContext;
  const near = room.you ?? 0;
  const given = playerNames(pageContext, room);
  const areAlike = room.seats[1].kind === "person" && isSameName(...given);
  const names = mapPair(given, (name, seat) => {
    if (room.seats[seat].kind === "bot") return t.players.theComputer;
    return areAlike ? `${t.format.isolate(name)} (${seat + 1})` : t.format.isolate(name);
  });
  return { pageContext, t, room, path: roomPath(room.id), names, sides: [near, otherSeat(near)], ...feedback };
}

/** Whether the reader is one player, who can be called "you". Two people at one screen go by their names. */
function isPersonal({ room }: RoomContext): boolean {
  return room.you !== null && room.settings.opponent !== "local";
}

export function who(context: RoomContext, seat: Seat): Who {
  return isPersonal(context) && seat === context.room.you ? null : context.names[seat];
}

export type Tone = "win" | "loss" | "tie";

/** The result from the reader's side. For a reader with no side, anyone's win is a win. */
export function toneOf(context: RoomContext, outcome: Outcome): Tone {
  if (outcome === "tie") return "tie";
  return isPersonal(context) && outcome !== context.room.you ? "loss" : "win";
}

/** A drawn game stays on the screen until the first round of its tie-break has been played. */
export function drawnGameOf({ room }: Pick<RoomContext, "room">): TournamentTerms["drawn"] {
  return room.result || room.tally.played > 0 ? undefined : room.tournament?.drawn;
}

/** Where a form posts an action, with the turn that it was made for. */
export function roomAction({ path, room }: RoomContext, action: RoomAction["type"], fields?: Fields): PostFormProps {
  return { id: action, url: `${path}/${action}`, fields: { turn: String(room.turn), ...fields } };
}
