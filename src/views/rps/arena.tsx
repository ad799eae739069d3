import type { FC } from "hono/jsx";
import { range } from "../../engine/numbers";
import type { Rps } from "../../engine/rps/game";
import type { Past, Relation } from "../../engine/rps/history";
import { pastOf, RELATIONS, relate, throwAt } from "../../engine/rps/history";
import type { Round } from "../../engine/rps/rules";
import type { RpsVariant, WeaponId } from "../../engine/rps/weapons";
import { WEAPON_SETS } from "../../engine/rps/weapons";
import type { Seat } from "../../engine/seats";
import { capitalise } from "../../i18n/formats";
import type { Messages } from "../../i18n/messages";
import { PostForm } from "../parts/forms";
import { Icon } from "../parts/icon";
import { staticPart } from "../parts/static-part";
import { type RoomContext, type RoomProps, roomAction, who } from "../play/context";

/** Both players' hands. The status line says the same in words. */
export const Arena: FC<RoomProps<Rps>> = ({ context }) => (
  <div id="arena" data-round={context.room.play.history.rounds} aria-hidden="true">
    {context.sides.map((seat) => {
      const hand = handOf(context, seat);
      // A new id makes a new element, which plays the reveal again.
      return <Hand id={`hand-${seat}-${context.room.play.history.rounds}-${hand.icon}`} {...hand} />;
    })}
    <div id="fists">
      <Icon name="fist" />
      <Icon name="fist" />
    </div>
  </div>
);

interface HandProps {
  icon: string;
  caption: string;
  standing?: "winner" | "loser";
}

export const Hand: FC<HandProps & { id: string }> = ({ id, icon, caption, standing = "" }) => (
  <div id={id} class={`hand ${standing}`}>
    <Icon name={icon} />
    <span>{caption}</span>
  </div>
);

function handShowing(t: Messages, variant: RpsVariant, weapon: number): HandProps {
  const id = WEAPON_SETS[variant].ids[weapon];
  return { icon: id, caption: capitalise(t.weapons[id]) };
}

export function handAfter(t: Messages, variant: RpsVariant, { weapons, outcome }: Round, seat: Seat): HandProps {
  const hand = handShowing(t, variant, weapons[seat]);
  return outcome === "tie" ? hand : { ...hand, standing: outcome === seat ? "winner" : "loser" };
}

/** The last result stays up until the reader has thrown again, however quick the other side is. */
export function showsLastRound({ room: { play, you, seats } }: RoomContext<Rps>): boolean {
  return you === null ? seats[1].kind === "bot" || !play.ready.includes(true) : play.thrown === null;
}

function handOf(context: RoomContext<Rps>, seat: Seat): HandProps {
  const { t, room } = context;
  const { variant, last, ready, thrown } = room.play;
  if (last && showsLastRound(context)) return handAfter(t, variant, last, seat);
  if (seat === room.you && thrown !== null) return handShowing(t, variant, thrown);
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

/** The rounds that the room remembers, from the reader's side. */
export function readersPast({ room: { play }, sides }: RoomContext<Rps>): Past {
  return pastOf(WEAPON_SETS[play.variant], play.history, sides[0]);
}

/** The same, for the current match alone, and for no more than this many of its rounds. */
export function matchPast(context: RoomContext<Rps>, most = Number.POSITIVE_INFINITY): Past {
  const { mine, theirs, ...past } = readersPast(context);
  const from = Math.max(0, mine.length - Math.min(most, context.room.play.played));
  return { ...past, mine: mine.slice(from), theirs: theirs.slice(from) };
}

export function resultsOf({ set, mine, theirs }: Past): Relation[] {
  return range(mine.length).map((round) => RELATIONS[relate(set, throwAt(mine, round), throwAt(theirs, round))]);
}

export const Throws: FC<RoomProps<Rps>> = ({ context }) => {
  const { t, room } = context;
  const { variant, thrown } = room.play;
  const isOver = room.result !== null;
  // Against a friend, a quick second tap would wipe out the result that the first has just brought.
  const isRepeatable = room.seats[1].kind === "bot";
  return (
    <PostForm {...roomAction(context, "move")} id="throws" hx-sync={isRepeatable ? "queue all" : undefined}>
      {staticPart(`throws ${t.code} ${variant} ${thrown} ${isOver} ${isRepeatable}`, () => (
        <fieldset aria-label={t.rps.throws} inert={isOver} data-repeatable={isRepeatable ? "" : undefined}>
          {WEAPON_SETS[variant].ids.map((id, weapon) => (
            <ThrowButton t={t} id={id} weapon={weapon} thrown={thrown} />
          ))}
        </fieldset>
      ))}
    </PostForm>
  );
};

export const ThrowButton: FC<{ t: Messages; id: WeaponId; weapon: number; thrown: number | null }> = ({
  t,
  id,
  weapon,
  thrown,
}) => (
  <button
    type="submit"
    id={`throw-${id}`}
    class={weapon === thrown ? "button throw chosen" : "button throw"}
    name="move"
    value={id}
    aria-keyshortcuts={String(weapon + 1)}
    aria-disabled={thrown === null ? undefined : "true"}
  >
    <Icon name={id} />
    {capitalise(t.weapons[id])}
  </button>
);
