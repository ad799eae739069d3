import type { FC } from "hono/jsx";
import type { AnyGame } from "../../engine/games";
import type { Seat } from "../../engine/seats";
import { Figures } from "../figures";
import { isPersonal, type RoomContext } from "./context";
import type { GameScreen } from "./game-screen";

interface Props {
  context: RoomContext;
  screen: GameScreen<AnyGame>;
}

export const Scoreboard: FC<Props> = ({ context, screen }) => {
  const { t, room, names } = context;
  const { played, wins, ties } = room.tally;
  const [near, far] = context.sides;
  const [won, lost] = isPersonal(context) ? [t.room.won, t.room.lost] : [names[near], names[far]];
  return (
    <div id="scoreboard" class="card scoreboard">
      <div class="players">
        <Player context={context} screen={screen} seat={near} />
        <small>{screen.versus(context)}</small>
        <Player context={context} screen={screen} seat={far} />
      </div>
      <Figures
        kind="tally"
        figures={[
          [t.room.played, t.format.number(played)],
          [won, t.format.number(wins[near])],
          [lost, t.format.number(wins[far])],
          [t.room.tied, t.format.number(ties)],
        ]}
      />
    </div>
  );
};

const Player: FC<Props & { seat: Seat }> = ({ context, screen, seat }) => {
  const { t, room, names } = context;
  const { opponent } = room.settings;
  const showsPresence = opponent === "friend" && seat !== room.you;
  return (
    <div class={room.toMove.includes(seat) ? "player to-move" : "player"}>
      {screen.badge(context, seat)}
      <b>{names[seat]}</b>
      {room.seats[seat].kind === "bot" && <small>{t.opponents[opponent]}</small>}
      {showsPresence && (
        <small id={`presence-${seat}`} class={room.connected[seat] ? "presence on" : "presence"} role="status">
          <span class="unseen">{names[seat]} </span>
          {room.connected[seat] ? t.room.connected : t.room.away}
        </small>
      )}
    </div>
  );
};
