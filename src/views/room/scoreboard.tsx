import type { FC } from "hono/jsx";
import type { Seat } from "../../engine/seats";
import { isComputer } from "../../engine/settings";
import { Figures } from "../figures";
import type { GameScreen } from "./game-screen";
import { isPersonal, type Scene } from "./scene";

interface Props {
  scene: Scene;
  screen: GameScreen;
}

export const Scoreboard: FC<Props> = ({ scene, screen }) => {
  const { t, room, names } = scene;
  const { played, wins, ties } = room.tally;
  const [near, far] = scene.sides;
  const [won, lost] = isPersonal(scene) ? [t.room.won, t.room.lost] : [names[near], names[far]];
  return (
    <div id="scoreboard" class="card scoreboard">
      <div class="players">
        <Player scene={scene} screen={screen} seat={near} />
        <small>{screen.versus(scene)}</small>
        <Player scene={scene} screen={screen} seat={far} />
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

const Player: FC<Props & { seat: Seat }> = ({ scene, screen, seat }) => {
  const { t, room, names } = scene;
  const { opponent } = room.settings;
  const showsPresence = opponent === "friend" && seat !== room.you;
  return (
    <div class={room.toMove.includes(seat) ? "player to-move" : "player"}>
      {screen.badge(scene, seat)}
      <b>{names[seat]}</b>
      {seat === 1 && isComputer(opponent) && <small>{t.opponents[opponent]}</small>}
      {showsPresence && (
        <small id={`presence-${seat}`} class={room.connected[seat] ? "presence on" : "presence"} role="status">
          <span class="unseen">{names[seat]} </span>
          {room.connected[seat] ? t.room.connected : t.room.away}
        </small>
      )}
    </div>
  );
};
