import type { Visitor } from "../engine/room/room";

/** A hidden tab may send its heartbeat only once a minute. A socket silent for this long counts as gone. */
export const SILENCE_LIMIT_MS = 130_000;

/**
 * Raise this when the arguments or answers of an object's methods change. During a deploy, a Worker and an object
 * from different releases can meet, and must then do nothing.
 */
export const PROTOCOL = 2;

export interface Caller {
  protocol: number;
  visitor: Visitor;
  lang: string;
  origin: string;
  /** In a tournament. */
  wantsStandings?: boolean;
}

/** What a socket carries through hibernation. It has no seat: that is looked up each time, since seats move. */
export interface Attachment extends Caller {
  openedAt: number;
}

export interface Connection extends Attachment {
  socket: WebSocket;
  isSilent: boolean;
}

/** The open sockets, or those of one visitor, oldest first. */
export function connectionsOf(state: DurableObjectState, visitorId?: string): Connection[] {
  return state
    .getWebSockets(visitorId)
    .filter((socket) => socket.readyState === WebSocket.OPEN)
    .map((socket) => {
      const attachment: Attachment = socket.deserializeAttachment();
      const heardAt = state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? attachment.openedAt;
      return { ...attachment, socket, isSilent: Date.now() - heardAt > SILENCE_LIMIT_MS };
    })
    .sort((a, b) => a.openedAt - b.openedAt);
}

export function isConnected(connections: Connection[], visitorId: string | undefined): boolean {
  return connections.some(({ visitor, isSilent }) => visitor.id === visitorId && !isSilent);
}

/** Whose socket gives way when there are too many, if anyone's does. A player can always get in. */
export function whoMakesWay(
  connections: Connection[],
  isPlayer: (caller: Caller) => boolean,
  newcomer: Caller,
): Connection | undefined {
  const silent = connections.find(({ isSilent }) => isSilent);
  if (silent || !isPlayer(newcomer)) return silent;
  const tabsOfEach = [...Map.groupBy(connections, ({ visitor }) => visitor.id).values()];
  return connections.findLast((other) => !isPlayer(other)) ?? tabsOfEach.sort((a, b) => b.length - a.length)[0][0];
}

/** Sends each socket its fragment. Those with the same key would see the same, and share one rendering. */
export function push(
  connections: Connection[],
  keyOf: (caller: Caller) => string,
  render: (caller: Caller) => string,
): void {
  for (const alike of Map.groupBy(connections, keyOf).values()) {
    const fragment = render(alike[0]);
    for (const { socket } of alike) socket.send(fragment);
  }
}
