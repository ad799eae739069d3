import { mapPair, type Pair, type Seat } from "../engine/seats";
import { type Sitting, seatOf, type Visitor } from "../engine/sitting/sitting";

export const MAX_SOCKETS = 200;

/** A hidden tab may send its heartbeat only once a minute. A socket silent for this long counts as gone. */
const SILENCE_LIMIT_MS = 150_000;

export interface Caller {
  visitor: Visitor;
  lang: string;
  origin: string;
}

/** What a socket carries through hibernation. It has no seat: that is looked up each time, since seats move. */
export interface Attachment extends Caller {
  openedAt: number;
}

export interface Listener extends Attachment {
  socket: WebSocket;
  seat: Seat | null;
  isSilent: boolean;
}

/** The open sockets, oldest first. */
export function audienceOf(state: DurableObjectState, sitting: Sitting): Listener[] {
  return state
    .getWebSockets()
    .filter((socket) => socket.readyState === WebSocket.OPEN)
    .map((socket) => {
      const attachment: Attachment = socket.deserializeAttachment();
      const heardAt = state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? attachment.openedAt;
      const isSilent = Date.now() - heardAt > SILENCE_LIMIT_MS;
      return { ...attachment, socket, seat: seatOf(sitting, attachment.visitor.id), isSilent };
    })
    .sort((a, b) => a.openedAt - b.openedAt);
}

export function presenceOf(audience: Listener[]): Pair<boolean> {
  return mapPair([0, 1], (seat) => audience.some((listener) => listener.seat === seat && !listener.isSilent));
}

/** Whose socket gives way in a full room, if anyone's does. A player can always get in. */
export function whoMakesWay(audience: Listener[], newcomer: Seat | null): Listener | undefined {
  const silent = audience.find(({ isSilent }) => isSilent);
  if (silent || newcomer === null) return silent;
  const inSeat = (seat: Seat | null): Listener[] => audience.filter((listener) => listener.seat === seat);
  return inSeat(null).at(-1) ?? inSeat(inSeat(0).length > inSeat(1).length ? 0 : 1)[0];
}

export function isCrowded(audience: Listener[]): boolean {
  return audience.length >= MAX_SOCKETS && !whoMakesWay(audience, null);
}
