import type { FC } from "hono/jsx";
import type { Rps } from "../../engine/rps/game";
import { WEAPON_SETS } from "../../engine/rps/weapons";
import type { Seat } from "../../engine/seats";
import { capitalise } from "../../i18n/formats";
import { Icon } from "../parts/icon";
import { type RoomContext, type RoomProps, who } from "../room/context";
import { matchPast, resultsOf } from "./results";

/** The two hands. The status line says the same in words. */
export const Arena: FC<RoomProps<Rps>> = ({ context }) => (
  <div id="arena" data-round={context.room.play.history.rounds} aria-hidden="true">
    {context.sides.map((seat) => {
      const { icon, caption, standing = "" } = handOf(context, seat);
      // A new id makes a new element, which plays the reveal again.
      return (
        <div id={`hand-${seat}-${context.room.play.history.rounds}-${icon}`} class={`hand ${standing}`}>
          <Icon name={icon} />
          <span>{caption}</span>
        </div>
      );
    })}
    <div id="fists">
      <Icon name="fist" />
      <Icon name="fist" />
    </div>
  </div>
);

interface Hand {
  icon: string;
  caption: string;
  standing?: "winner" | "loser";
}

/** The last result stays up until the reader has thrown again, however quick the other side is. */
export function showsLastRound({ room: { play, you, seats } }: RoomContext<Rps>): boolean {
  return you === null ? seats[1].kind === "bot" || !play.ready.includes(true) : play.thrown === null;
}

function handOf(context: RoomContext<Rps>, seat: Seat): Hand {
  const { t, room } = context;
  const { variant, last, ready, thrown } = room.play;
  const showing = (weapon: number): Hand => {
    const id = WEAPON_SETS[variant].ids[weapon];
    return { icon: id, caption: capitalise(t.weapons[id]) };
  };
  if (last && showsLastRound(context)) {
    const hand = showing(last.weapons[seat]);
    return last.outcome === "tie" ? hand : { ...hand, standing: last.outcome === seat ? "winner" : "loser" };
  }
  if (seat === room.you && thrown !== null) return showing(thrown);
  return { icon: "fist", caption: ready[seat] ? t.rps.ready : "" };
}

const STRIP_LENGTH = 20;

/** One box a round, with a blank for each that is still to come in a match of fixed length. */
export const Strip: FC<RoomProps<Rps>> = ({ context }) => {
  const { t, room } = context;
  const { rounds, bestOf, played } = room.play;
  const results = resultsOf(matchPast(context, STRIP_LENGTH));
  const toCome = rounds && !bestOf ? Math.min(rounds - played, STRIP_LENGTH - results.length) : 0;
  const spoken = results.slice(-6).map((result) => t.rps.results[result]);
  const label = spoken.length > 0 ? t.rps.recent(who(context, context.sides[0]), spoken) : t.rps.noRounds;
  return (
    <p id="strip" class="held" role="img" aria-label={label}>
      {results.map((result) => SIGNS[result]).join("") + "·".repeat(toCome)}
    </p>
  );
};

const SIGNS = { beats: "●", loses: "×", same: "○" };
