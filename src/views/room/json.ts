import type { Opponent, Terms } from "../../engine/game";
import type { GameId } from "../../engine/games";
import { isSameGame, termsOf } from "../../engine/room/settings";
import { mapPair, type Pair, type Seat } from "../../engine/seats";
import { type Tally, type WinPercent, winPercent } from "../../engine/tally";
import { type GameJson, screenOf } from "../games";
import { type LiveRoom, playerNames, type RoomContext } from "./context";

type Passed = "id" | "status" | "turn" | "revision" | "toMove" | "stoppedBy" | "you" | "tally" | "connected" | "token";

/** The public JSON of a room. Keys may be added, but never renamed or removed. */
export type RoomJson = Pick<LiveRoom, Passed> & {
  game: GameId;
  variant: string;
  opponent: Opponent;
  players: Pair<{ name: string; mark?: string }>;
  winPercent: WinPercent;
  series: Pick<Tally, "wins" | "ties">;
  tournament: string | null;
  deadline: number | null;
  rematch: Pair<boolean>;
  offer: ({ by: Seat; game: GameId } & Terms) | null;
} & GameJson;

export function roomJson(context: RoomContext): RoomJson {
  const {
    id,
    settings,
    status,
    turn,
    revision,
    toMove,
    offers,
    you,
    tally,
    series,
    stoppedBy,
    connected,
    token,
    play,
  } = context.room;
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
    rematch: mapPair(offers, (offer) => offer !== null),
    offer: offerJson(context),
    tournament: context.room.tournament?.code ?? null,
    deadline: context.room.tournament?.deadline ?? null,
    stoppedBy,
    you,
    players: mapPair(names, (name, seat) => ({ name, mark: markOf?.(play, seat) })),
    tally,
    series: { wins: series.wins, ties: series.ties },
    winPercent: winPercent(tally, you),
    connected,
    token,
    ...json(context),
  };
}

/** An offer of another game. When both have made one, each sees the other's. */
function offerJson({ room, sides }: RoomContext): RoomJson["offer"] {
  for (const by of sides.toReversed()) {
    const offer = room.offers[by];
    if (offer && !isSameGame(offer, room.settings)) return { by, game: offer.game, ...termsOf(offer) };
  }
  return null;
}
