import type { FC } from "hono/jsx";
import { range } from "../../engine/numbers";
import { otherSeat, SEATS, type Seat } from "../../engine/seats";
import { type Tally, winPercent } from "../../engine/tally";
import { screenOf } from "../games";
import { Figures } from "../parts/charts";
import { Icon } from "../parts/icon";
import type { RoomProps } from "../play/context";
import { shownTally } from "./scoreboard";

export const ENDING_ICONS = { win: "trophy", loss: "rain", tie: "scales" };

/** More icons than this would push the buttons off a phone's screen. */
const MAX_ICONS = 21;

export const Farewell: FC<RoomProps> = ({ context }) => {
  const { t, room, names } = context;
  const { tally, counts } = shownTally(room);
  if (room.you === null || (room.hasFreeSeat && tally.played === 0)) return null;
  const seats = room.settings.opponent === "local" ? SEATS : [room.you];
  return (
    <div id="farewell" class="card lone">
      <h2 tabindex={-1} data-refocus>
        {t.farewell.title(t.format.all(seats.map((seat) => names[seat])))}
      </h2>
      {seats.map((seat) => {
        const { ofAll, ofDecided } = winPercent(tally, seat);
        const figures: [string, string][] = [[t.farewell.ofAll[counts], t.format.percent(ofAll)]];
        if (ofDecided !== null && ofDecided !== ofAll)
          figures.push([t.farewell.ofDecided, t.format.percent(ofDecided)]);
        return [seats.length > 1 && <h3>{names[seat]}</h3>, <Figures figures={figures} />];
      })}
      {counts === "rounds"
        ? screenOf(room.settings.game).chart?.(context)
        : seats.length === 1 && <Endings tally={tally} seat={room.you} />}
    </div>
  );
};

/** An icon for each game: the wins, the ties and then the losses. The scoreboard says the same in figures. */
const Endings: FC<{ tally: Tally; seat: Seat }> = ({ tally: { played, wins, ties }, seat }) => {
  const icons = (count: number, name: string): ReturnType<FC>[] => range(count).map(() => <Icon name={name} />);
  return played === 0 || played > MAX_ICONS ? null : (
    <div id="endings">
      {icons(wins[seat], ENDING_ICONS.win)}
      {icons(ties, ENDING_ICONS.tie)}
      {icons(wins[otherSeat(seat)], ENDING_ICONS.loss)}
    </div>
  );
};
