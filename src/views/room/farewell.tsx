import type { FC } from "hono/jsx";
import { winPercent } from "../../engine/tally";
import { Figures } from "../figures";
import type { RoomContext } from "./context";

export const Farewell: FC<{ context: RoomContext }> = ({ context: { t, room, names } }) => {
  if (room.you === null) return null;
  const { ofAll, ofDecided } = winPercent(room.tally, room.you);
  return (
    <div id="farewell" class="card lone">
      <h2 tabindex={-1} data-refocus>
        {t.farewell.title(names[room.you])}
      </h2>
      <Figures
        kind="totals"
        figures={[
          [t.farewell.ofAll, t.format.percent(ofAll)],
          [t.farewell.ofDecided, t.format.percent(ofDecided)],
        ]}
      />
    </div>
  );
};
