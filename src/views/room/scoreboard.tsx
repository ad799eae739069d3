import type { FC } from "hono/jsx";
import { gameOf } from "../../engine/games";
import type { Seat } from "../../engine/seats";
import type { Tally } from "../../engine/tally";
import { lengthInWords, screenOf } from "../games";
import { Icon } from "../parts/icon";
import type { LiveRoom, RoomProps } from "../play/context";

/**
 * What the large score and the counters beside it both count: the rounds of this match, or all the rounds, or the games.
 * Once a room has stopped they cover all that was played in it, as the farewell does.
 */
export function shownTally({ settings, status, tally, series, play, hasChangedGame }: LiveRoom): {
  tally: Tally;
  counts: "games" | "rounds";
} {
  const { counts, roundsOf, isEndless } = gameOf(settings.game);
  if (counts === "games" || (status === "stopped" && hasChangedGame && series.played > 0))
    return { tally: series, counts: "games" };
  return { tally: status === "stopped" || isEndless?.(settings.options) ? tally : (roundsOf?.(play) ?? tally), counts };
}

export const Scoreboard: FC<RoomProps> = ({ context }) => {
  const { t, room } = context;
  const { settings, series } = room;
  const [near, far] = context.sides;
  const { tally, counts } = shownTally(room);
  const length = lengthInWords(t, settings);
  const counters = [
    room.status !== "stopped" && length,
    tally.played > 0 && t.room.played[counts](tally.played),
    tally.ties > 0 && t.room.tied(tally.ties),
    counts === "rounds" && !room.tournament && series.played > 0 && t.room.series(series.wins[near], series.wins[far]),
  ];
  return (
    <div id="scoreboard">
      <Player context={context} seat={near} />
      <b id="score" class="held">
        {t.format.score(tally.wins[near], tally.wins[far])}
      </b>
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
