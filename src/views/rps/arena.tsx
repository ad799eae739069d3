import { html } from "hono/html";
import type { FC } from "hono/jsx";
import { range } from "../../engine/numbers";
import { type Past, RELATIONS, type Relation, relate, throwAgo } from "../../engine/rps/history";
import type { RpsView } from "../../engine/rps/rules";
import { WEAPON_SETS, type WeaponId } from "../../engine/rps/weapons";
import type { Seat } from "../../engine/seats";
import { isComputer } from "../../engine/settings";
import { capitalise } from "../../i18n/formats";
import type { Messages } from "../../i18n/messages";
import { Icon, type IconName } from "../icon";
import { prerendered } from "../prerendered";
import { type Scene, who } from "../room/scene";

const RECENT_ROUNDS = 6;

/** The two hands. The status line says the same in words. */
export const Arena: FC<{ scene: Scene<RpsView> }> = ({ scene }) => (
  <div id="arena" class="arena" aria-hidden="true">
    {scene.sides.map((seat) => {
      const { icon, caption, isWinner } = handOf(scene, seat);
      // A new id makes a new element, which plays the reveal again.
      const id = `hand-${seat}-${scene.room.play.history.rounds}-${icon}`;
      return html`<div id="${id}" class="${isWinner ? "hand winner" : "hand"}">${Icon({ name: icon })}
<div><small>${who(scene, seat) ?? scene.t.players.you}</small> ${caption}</div></div>`;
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
        return recentRound(t, set.ids[own], set.ids[other], RELATIONS[relate(set, own, other)]);
      })}
    </ol>
  );

const recentRound = prerendered((t, own: WeaponId, other: WeaponId, result: Relation) => (
  <li class={result} aria-label={t.rps.recentRound(t.weapons[own], t.weapons[other], t.rps.results[result])}>
    <Icon name={own} />
    {t.rps.resultLetters[result]}
    <Icon name={other} />
  </li>
));
