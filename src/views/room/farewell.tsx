import type { FC } from "hono/jsx";
import { otherSeat, SEATS, type Seat } from "../../engine/seats";
import { type Tally, winPercent } from "../../engine/tally";
import { screenOf } from "../games";
import { Figures } from "../parts/charts";
import { Icon } from "../parts/icon";
import type { RoomProps, Tone } from "../play/context";
import { shownTally } from "./scoreboard";

export const ENDING_ICONS = { win: "trophy", loss: "rain", tie: "scales" };

export const Farewell: FC<RoomProps> = ({ context }) => {
  const { t, room, names } = context;
  const { tally, counts } = shownTally(room);
  const { game } = room.settings;
  if (room.you === null || (room.hasFreeSeat && tally.played === 0))
    return (
      <div class="lone">
        <Icon name={game} />
      </div>
    );
  const seats = room.settings.opponent === "local" ? SEATS : [room.you];
  const chart = counts === "rounds" && tally.played > 0 && screenOf(game).chart?.(context);
  const icon = tally.played === 0 ? game : ENDING_ICONS[toneOfTally(tally, room.you)];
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
      {seats.length === 1 && (chart || <Icon name={icon} />)}
    </div>
  );
};

function toneOfTally({ wins }: Tally, seat: Seat): Tone {
  const lead = wins[seat] - wins[otherSeat(seat)];
  return lead > 0 ? "win" : lead < 0 ? "loss" : "tie";
}
