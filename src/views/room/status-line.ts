import { isChallenge, isSameGame } from "../../engine/room/settings";
import { otherSeat } from "../../engine/seats";
import { gameInWords, screenOf } from "../games";
import { drawnGameOf, type RoomContext, toneOf, who } from "../play/context";
import type { StatusLine } from "../play/game-screen";

/** What is going on: the game's own account, and then what the people are doing. */
export function statusLineOf(context: RoomContext): StatusLine {
  const statusLine = gameStatusLine(context);
  const offers = offersInWords(context);
  const sentences = [arrival(context), offers || statusLine.prompt, absences(context)];
  if (context.room.hasLostPlace) sentences.push(context.t.claim.moved);
  if (context.room.wasFreed) sentences.unshift(context.t.invite.yourSeatFreed);
  return { ...statusLine, prompt: sentences.filter(Boolean).join(" ") };
}

function gameStatusLine(context: RoomContext): StatusLine {
  const { t, room } = context;
  const isPlayer = room.you !== null;
  if (room.status === "waiting") return { prompt: isPlayer ? t.invite.waiting : t.invite.seatFree };
  // A finished challenge keeps its result, which is still there to share.
  const keepsResult = room.result && isChallenge(room.settings);
  if (room.status === "stopped")
    return {
      detail: whoStopped(context),
      verdict: keepsResult ? screenOf(room.settings.game).statusLine(context).verdict : "",
    };

  const statusLine = screenOf(room.settings.game).statusLine(context);
  if (!room.result) return statusLine;
  const { outcome, by } = room.result;
  const ending = { tone: toneOf(context, outcome), prompt: isPlayer && !room.tournament ? t.room.askAgain : "" };
  if (by === "play") return { ...statusLine, ...ending };
  if (outcome === "tie") return { tone: "loss", detail: t.tournament.bothLate, verdict: t.tournament.bothLose };
  if (by === "lot")
    return { ...ending, detail: t.tournament.lot, verdict: t.tournament.goesThrough(who(context, outcome)) };
  const detail = t.room.lostBy[by](who(context, otherSeat(outcome)));
  return { ...ending, detail, verdict: t.room.wins(who(context, outcome)) };
}

function whoStopped(context: RoomContext): string {
  const { t, room } = context;
  if (room.hasFreeSeat) return t.invite.cancelled(room.you === 0 ? null : inviter(context));
  return room.stoppedBy === null ? t.farewell.over : t.farewell.stopped(who(context, room.stoppedBy));
}

/** A host who has chosen no name does not invite in the name of the site's owner. */
export function inviter({ t, room, names }: RoomContext): string {
  return room.seats[0].name === null ? t.invite.someone : names[0];
}

/** News before the first move: that the guest is here, or why a tournament's game has changed. */
function arrival({ t, room, names }: RoomContext): string {
  if (room.tournament) return drawnGameOf({ room }) ? t.tournament.tieBreak : "";
  const hasJustJoined =
    room.settings.opponent === "friend" && room.status === "playing" && room.isUnplayed && room.you !== 1;
  return hasJustJoined ? t.room.joined(names[1]) : "";
}

function absences({ t, room, names, sides }: RoomContext): string {
  // In a tournament the clock deals with an absence.
  if (room.settings.opponent !== "friend" || room.hasFreeSeat || room.tournament) return "";
  const away = sides.filter((seat) => seat !== room.you && !room.present[seat]);
  return away.map((seat) => t.room.isAway(names[seat])).join(" ");
}

function offersInWords(context: RoomContext): string {
  const { t, room, names, sides } = context;
  const sentences = sides.flatMap((seat) => {
    const offer = room.offers[seat];
    if (!offer) return [];
    const asker = who(context, seat);
    return isSameGame(offer, room.settings) ? t.room.wantsRematch(asker) : t.room.offers(asker, gameInWords(t, offer));
  });
  const isAwaiting = room.you !== null && room.offers[sides[0]] && !room.offers[sides[1]];
  return [...sentences, ...(isAwaiting ? [t.room.waitingFor(names[sides[1]])] : [])].join(" ");
}
