import type { FC } from "hono/jsx";
import { range } from "../../engine/numbers";
import type { Rps } from "../../engine/rps/game";
import { type Past, RELATIONS, relate, throwAgo } from "../../engine/rps/history";
import { WEAPON_SETS } from "../../engine/rps/weapons";
import type { Seat } from "../../engine/seats";
import { capitalise } from "../../i18n/formats";
import type { Messages } from "../../i18n/messages";
import { Icon } from "../icon";
import { type RoomContext, who } from "../room/context";

const RECENT_ROUNDS = 6;

/** The two hands. The status line says the same in words. */
export const Arena: FC<{ context: RoomContext<Rps> }> = ({ context }) => (
  <div id="arena" class="arena" aria-hidden="true">
    {context.sides.map((seat) => {
      const { icon, caption, isWinner } = handOf(context, seat);
      // A new id makes a new element, which plays the reveal again.
      const id = `hand-${seat}-${context.room.play.history.rounds}-${icon}`;
      return (
        <div id={id} class={isWinner ? "hand winner" : "hand"}>
          <Icon name={icon} />
          <div>
            <small>{who(context, seat) ?? context.t.players.you}</small> {caption}
          </div>
        </div>
      );
    })}
  </div>
);

function handOf({ t, room }: RoomContext<Rps>, seat: Seat): { icon: string; caption: string; isWinner?: boolean } {
  const { variant, last, ready, thrown } = room.play;
  const showing = (weapon: number): { icon: string; caption: string } => {
    const id = WEAPON_SETS[variant].ids[weapon];
    return { icon: id, caption: capitalise(t.weapons[id]) };
  };
  // The last result stays up until the reader has thrown again, however quick the other side is.
  const hasMovedOn = room.you === null ? room.seats[1].kind !== "bot" && ready.includes(true) : thrown !== null;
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
        return (
          <li
            class={result}
            aria-label={t.rps.recentRound(t.weapons[set.ids[own]], t.weapons[set.ids[other]], t.rps.results[result])}
          >
            <Icon name={set.ids[own]} />
            {t.rps.resultLetters[result]}
            <Icon name={set.ids[other]} />
          </li>
        );
      })}
    </ol>
  );
