import type { FC } from "hono/jsx";
import { range } from "../../engine/numbers";
import { type Past, RELATIONS, relate, throwAgo } from "../../engine/rps/history";
import type { RpsView } from "../../engine/rps/rules";
import { WEAPON_SETS } from "../../engine/rps/weapons";
import type { Seat } from "../../engine/seats";
import { isComputer } from "../../engine/settings";
import { capitalise } from "../../i18n/formats";
import type { Messages } from "../../i18n/messages";
import { Icon, type IconName } from "../icon";
import { type Scene, who } from "../room/scene";

const RECENT_ROUNDS = 6;

/** The two hands. The status line says the same in words. */
export const Arena: FC<{ scene: Scene<RpsView> }> = ({ scene }) => (
  // A new id for each round makes a new element, which plays the reveal again.
  <div id={`arena-${scene.room.play.history.rounds}`} class="arena" aria-hidden="true">
    {scene.sides.map((seat) => {
      const { icon, caption, isWinner } = handOf(scene, seat);
      return (
        <div class={isWinner ? "hand winner" : "hand"}>
          <Icon name={icon} />
          <div>
            <small>{who(scene, seat) ?? scene.t.players.you}</small> {caption}
          </div>
        </div>
      );
    })}
  </div>
);

function handOf({ t, room }: Scene<RpsView>, seat: Seat): { icon: IconName; caption: string; isWinner?: boolean } {
  const { variant, last, ready, thrown } = room.play;
  const showing = (weapon: number): { icon: IconName; caption: string } => {
    const id = WEAPON_SETS[variant].ids[weapon];
    return { icon: id, caption: capitalise(t.weapons[id]) };
  };
  // The last result stays up until the reader has thrown again, however quick the other side is.
  const hasMovedOn = room.you === null ? !isComputer(room.settings.opponent) && ready.includes(true) : thrown !== null;
  if (last && !hasMovedOn) return { ...showing(last.weapons[seat]), isWinner: last.outcome === seat };
  if (seat === room.you && thrown !== null) return showing(thrown);
  return ready[seat] ? { icon: "ready", caption: t.rps.ready } : { icon: "unknown", caption: t.rps.choosing };
}

export const RecentRounds: FC<{ t: Messages; past: Past }> = ({ t, past: { set, mine, theirs } }) =>
  mine === "" ? (
    <p class="recent note">{t.rps.noRounds}</p>
  ) : (
    <ol class="recent" aria-label={t.rps.recent}>
      {range(Math.min(RECENT_ROUNDS, mine.length)).map((back) => {
        const [own, other] = [throwAgo(mine, back + 1), throwAgo(theirs, back + 1)];
        const result = RELATIONS[relate(set, own, other)];
        const label = t.rps.recentRound(t.weapons[set.ids[own]], t.weapons[set.ids[other]], t.rps.results[result]);
        return (
          <li class={result} aria-label={label}>
            <Icon name={set.ids[own]} />
            {t.rps.resultLetters[result]}
            <Icon name={set.ids[other]} />
          </li>
        );
      })}
    </ol>
  );
