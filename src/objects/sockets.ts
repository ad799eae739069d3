import type { ObjectRefusal } from "../engine/all-refusals";
import { CLOSE_AND_RELOAD } from "../protocol/messages";
import type { ObjectCall } from "./call";
import { PROTOCOL } from "./call";
import { logError } from "./log";

/** A hidden tab may send its heartbeat only once a minute. A socket silent for this long counts as gone. */
export const SILENCE_LIMIT_MS = 130_000;

/** What a socket carries through hibernation. It has no seat: that is looked up each time, since seats move. */
interface Attachment extends ObjectCall {
  openedAt: number;
}

export interface Connection extends Attachment {
  socket: WebSocket;
  isSilent: boolean;
}

/** Null for a socket that has outlived its release, since its attachment may have another shape. */
export function attachmentOf(socket: WebSocket): Attachment | null {
  const attachment: Attachment | null = socket.deserializeAttachment();
  return attachment?.protocol === PROTOCOL ? attachment : null;
}

/** The open sockets, or those of one visitor, oldest first. One from an earlier release is told to reload. */
export function connectionsOf(state: DurableObjectState, visitorId?: string): Connection[] {
  const connections: Connection[] = [];
  for (const socket of state.getWebSockets(visitorId)) {
    if (socket.readyState !== WebSocket.OPEN) continue;
    const attachment = attachmentOf(socket);
    if (!attachment) {
      socket.close(CLOSE_AND_RELOAD, "Outdated");
      continue;
    }
    const heardAt = state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? attachment.openedAt;
    connections.push({ ...attachment, socket, isSilent: Date.now() - heardAt > SILENCE_LIMIT_MS });
  }
  return connections.sort((a, b) => a.openedAt - b.openedAt);
}

export function isConnected(connections: Connection[], visitorId: string | undefined): boolean {
  return connections.some(({ visitor, isSilent }) => visitor.id === visitorId && !isSilent);
}

export function acceptSocket(
  state: DurableObjectState,
  call: ObjectCall,
  maxSockets: number,
  isPlayer: (call: ObjectCall) => boolean,
): { client: WebSocket; connection: Connection } | ObjectRefusal {
  const { 0: client, 1: socket } = new WebSocketPair();
  const attachment: Attachment = { ...call, openedAt: Date.now() };
  try {
    // This throws if it is too large, so it comes before the socket is accepted.
    socket.serializeAttachment(attachment);
  } catch {
    return { refused: "headers_too_long" };
  }
  if (state.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN).length >= maxSockets) {
    const evicted = socketToEvict(connectionsOf(state), isPlayer, call);
    if (!evicted) return { refused: "too_many_sockets" };
    evicted.socket.close(CLOSE_AND_RELOAD, "Full");
  }
  state.acceptWebSocket(socket, [call.visitor.id]);
  state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  return { client, connection: { ...attachment, socket, isSilent: false } };
}

/** A silent one. Failing that, and only for a player: a spectator's, or the oldest of whoever has most tabs. */
function socketToEvict(
  connections: Connection[],
  isPlayer: (call: ObjectCall) => boolean,
  newcomer: ObjectCall,
): Connection | undefined {
  const silent = connections.find(({ isSilent }) => isSilent);
  if (silent || !isPlayer(newcomer)) return silent;
  const tabsOfEach = [...Map.groupBy(connections, ({ visitor }) => visitor.id).values()];
  return connections.findLast((other) => !isPlayer(other)) ?? tabsOfEach.sort((a, b) => b.length - a.length)[0]?.[0];
}

/** Sends each socket its fragment, whatever happens to the others. Those with the same key share one rendering. */
export function push(
  connections: Connection[],
  keyOf: (call: ObjectCall) => string,
  render: (call: ObjectCall) => string,
): void {
  const fragments = new Map<string, string>();
  for (const connection of connections) {
    try {
      const key = keyOf(connection);
      const fragment = fragments.get(key) ?? render(connection);
      fragments.set(key, fragment);
      connection.socket.send(fragment);
    } catch (error) {
      logError({ route: "push" }, error);
    }
  }
}
