import { mapPair } from "../../engine/seats";
import { winPercent } from "../../engine/tally";
import { SCREENS } from "../screens";
import { playerNames, type Scene } from "./scene";

/** The public JSON of a room. Keys may be added, but never renamed or removed. */
export function roomJson(scene: Scene): object {
  const { id, settings, status, turn, revision, toMove, rematch, you, tally, connected, token, play } = scene.room;
  const { game, variant, opponent } = settings;
  const screen = SCREENS[game];
  return {
    id,
    game,
    variant,
    opponent,
    status,
    turn,
    revision,
    toMove,
    rematch,
    you,
    players: mapPair(playerNames(scene.reader, scene.room), (name, seat) => ({
      name,
      ...screen.playerJson?.(play, seat),
    })),
    tally,
    winPercent: winPercent(tally, you),
    connected,
    token,
    ...screen.json(scene),
  };
}
