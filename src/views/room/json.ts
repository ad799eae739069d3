import type { Opponent } from "../../engine/game";
import type { GameId } from "../../engine/games";
import { mapPair, type Pair } from "../../engine/seats";
import { type WinPercent, winPercent } from "../../engine/tally";
import { type GameJson, screenOf } from "../screens";
import { type LiveRoom, playerNames, type RoomContext } from "./context";

type Passed = "id" | "status" | "turn" | "revision" | "toMove" | "rematch" | "you" | "tally" | "connected" | "token";

/** The public JSON of a room. Keys may be added, but never renamed or removed. */
export type RoomJson = Pick<LiveRoom, Passed> & {
  game: GameId;
  variant: string;
  opponent: Opponent;
  players: Pair<{ name: string; mark?: string }>;
  winPercent: WinPercent;
} & GameJson;

export function roomJson(context: RoomContext): RoomJson {
  const { id, settings, status, turn, revision, toMove, rematch, you, tally, connected, token, play } = context.room;
  const { game, options, opponent } = settings;
  const { markOf, json } = screenOf(game);
  const names = playerNames(context.reader, context.room);
  return {
    id,
    game,
    variant: options.variant,
    opponent,
    status,
    turn,
    revision,
    toMove,
    rematch,
    you,
    players: mapPair(names, (name, seat) => ({ name, mark: markOf?.(play, seat) })),
    tally,
    winPercent: winPercent(tally, you),
    connected,
    token,
    ...json(context),
  };
}
