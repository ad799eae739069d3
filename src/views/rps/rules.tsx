import type { FC } from "hono/jsx";
import { type RpsVariant, victoryOf, WEAPON_SETS } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";

const ORBIT = 76;
const ICON = 44;

/** How far short of an icon's centre an arrow stops. */
const CLEARANCE = 27;

/** The weapons on a circle with an arrow for each victory, and the same in words. */
export const RpsRules: FC<{ t: Messages; variant: RpsVariant }> = ({ t, variant }) => {
  const set = WEAPON_SETS[variant];
  const spots = set.weapons.map((weapon) => {
    const angle = (2 * Math.PI * weapon) / set.weapons.length;
    return { x: Math.round(ORBIT * Math.sin(angle)), y: Math.round(-ORBIT * Math.cos(angle)) };
  });
  const victories = set.weapons.flatMap((winner) =>
    set.weapons.filter((loser) => set.payoff[winner][loser] > 0).map((loser) => ({ winner, loser })),
  );
  const height = Math.max(...spots.map(({ y }) => y)) + ORBIT + ICON + 4;
  return (
    <div class="rules">
      <svg viewBox={`-100 -100 200 ${height}`} role="img" aria-label={t.rps.picture}>
        <path d={victories.map(({ winner, loser }) => arrow(spots[winner], spots[loser])).join("")} />
        {spots.map(({ x, y }, weapon) => (
          <use href={`/icons.svg#${set.ids[weapon]}`} x={x - ICON / 2} y={y - ICON / 2} width={ICON} height={ICON} />
        ))}
      </svg>
      <ul>
        {victories.map(({ winner, loser }) => (
          <li>{t.victories[victoryOf(set, winner, loser)]}</li>
        ))}
      </ul>
    </div>
  );
};

interface Spot {
  x: number;
  y: number;
}

function arrow(from: Spot, to: Spot): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const dx = (to.x - from.x) / length;
  const dy = (to.y - from.y) / length;
  const point = (along: number, aside = 0): string =>
    `${Math.round(from.x + dx * along - dy * aside)} ${Math.round(from.y + dy * along + dx * aside)}`;
  const tip = length - CLEARANCE;
  return `M${point(CLEARANCE)} ${point(tip)}M${point(tip - 8, 5)} ${point(tip)} ${point(tip - 8, -5)}`;
}
