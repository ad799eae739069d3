import type { FC } from "hono/jsx";
import { gameOf } from "../../engine/games";
import type { Seat } from "../../engine/seats";
import { winPercent } from "../../engine/tally";
import { screenOf } from "../games";
import { Figures } from "../parts/charts";
import { lengthInWords } from "../parts/game-words";
import { Icon } from "../parts/icon";
import type { RoomProps } from "./context";

export const Scoreboard: FC<RoomProps> = ({ context }) => {
  const { t, room } = context;
  const { settings, tally, series } = room;
  const [near, far] = context.sides;
  const { counts } = gameOf(settings.game);
  const own = screenOf(settings.game).score?.(room.play);
  const score = own && room.status === "stopped" ? tally.wins : (own ?? series.wins);
  const length = lengthInWords(t, settings);
  const counters = [
    room.status !== "stopped" && length,
    t.room.played[counts](tally.played),
    t.room.tied(tally.ties),
    own && !room.tournament && (length || series.played > 0) && t.room.series(series.wins[near], series.wins[far]),
  ];
  return (
    <div id="scoreboard">
      <Player context={context} seat={near} />
      <b id="score" class="held">{`${t.format.number(score[near])}–${t.format.number(score[far])}`}</b>
      <Player context={context} seat={far} />
      <small id="counters" class="held">
        {counters.filter(Boolean).join(" · ")}
      </small>
    </div>
  );
};

const Player: FC<RoomProps & { seat: Seat }> = ({ context: { t, room, names }, seat }) => {
  const { game, opponent } = room.settings;
  const mark = screenOf(game).markOf?.(room.play, seat);
  const isBot = room.seats[seat].kind === "bot";
  return (
    <div class={room.toMove.includes(seat) ? "player to-move" : "player"}>
      <b>{isBot ? t.players.computer : names[seat]}</b>
      <small>
        {mark && [<Icon name={mark} />, <span class="unseen">{mark} </span>]}
        {isBot && t.opponents[opponent]}
        {opponent === "friend" && seat !== room.you && (
          <span id={`presence-${seat}`} class={room.present[seat] ? "presence on" : "presence"}>
            {room.present[seat] ? t.room.connected : t.room.away}
          </span>
        )}
      </small>
    </div>
  );
};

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
