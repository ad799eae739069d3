import type { Terms } from "../../engine/game";
import { GAME_IDS } from "../../engine/games";
import { deadlineOf } from "../../engine/room/clock";
import { defaultSettings, isSameGame, type Settings, termsOf } from "../../engine/room/settings";
import { mapPair, type Pair } from "../../engine/seats";
import { type Tally, type WinPercent, winPercent } from "../../engine/tally";
import { type GameJson, screenOf } from "../games";
import { type LiveRoom, playerNames, type RoomContext } from "../play/context";

export type SettingsJson = Pick<Settings, "game" | "opponent"> & { variant: string };

export function settingsJson({ game, options, opponent }: Settings): SettingsJson {
  return { game, variant: options.variant, opponent };
}

type Passed = "id" | "status" | "turn" | "revision" | "toMove" | "stoppedBy" | "you" | "tally" | "connected" | "token";

/** The public JSON of a room. Keys may be added, but never renamed or removed. */
export interface RoomJson extends Pick<LiveRoom, Passed>, SettingsJson {
  players: Pair<{ name: string; mark?: string }>;
  winPercent: WinPercent;
  series: Pick<Tally, "wins" | "ties">;
  tournament: string | null;
  deadline: number | null;
  rematch: Pair<boolean>;
  offer: Terms | null;
}

export function roomJson(context: RoomContext): RoomJson & GameJson {
  const { room } = context;
  const { id, settings, status, turn, revision, toMove, you, tally, series, stoppedBy, connected, token } = room;
  const { markOf, json } = screenOf(settings.game);
  const names = playerNames(context.pageContext, room);
  return {
    id,
    ...settingsJson(settings),
    status,
    turn,
    revision,
    toMove,
    rematch: mapPair(room.offers, (offer) => offer !== null),
    offer: offerJson(context),
    tournament: room.tournament?.code ?? null,
    deadline: deadlineOf(room),
    stoppedBy,
    you,
    players: mapPair(names, (name, seat) => ({ name, mark: markOf?.(room.play, seat) })),
    tally,
    series: { wins: series.wins, ties: series.ties },
    winPercent: winPercent(tally, you),
    connected,
    token,
    ...json(context),
  };
}

/** An offer has the keys of every game's terms, null where its own game has no such term. */
const NO_TERMS = Object.fromEntries(
  GAME_IDS.flatMap((game) => Object.keys(termsOf(defaultSettings(game)))).map((term) => [term, null]),
);

/** An offer of another game. When both have made one, each sees the other's. */
function offerJson({ room, sides }: RoomContext): RoomJson["offer"] {
  for (const by of sides.toReversed()) {
    const offer = room.offers[by];
    if (offer && !isSameGame(offer, room.settings)) return { by, game: offer.game, ...NO_TERMS, ...termsOf(offer) };
  }
  return null;
}
