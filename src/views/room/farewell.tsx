import type { FC } from "hono/jsx";
import { gameOf } from "../../engine/games";
import { winPercent } from "../../engine/tally";
import { Figures } from "../figures";
import type { RoomProps } from "./context";

export const Farewell: FC<RoomProps> = ({ context: { t, room, names } }) => {
  if (room.you === null || (room.hasFreeSeat && room.tally.played === 0)) return null;
  const { ofAll, ofDecided } = winPercent(room.tally, room.you);
  return (
    <div id="farewell" class="card lone">
      <h2 tabindex={-1} data-refocus>
        {t.farewell.title(names[room.you])}
      </h2>
      <Figures
        figures={[
          [t.farewell.ofAll[gameOf(room.settings.game).counts], t.format.percent(ofAll)],
          [t.farewell.ofDecided, t.format.percent(ofDecided)],
        ]}
      />
    </div>
  );
};
