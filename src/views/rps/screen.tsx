import type { Child, FC } from "hono/jsx";
import { MATCH_LENGTHS, type Rps } from "../../engine/rps/game";
import { type Past, pastOf } from "../../engine/rps/history";
import type { Round } from "../../engine/rps/rules";
import { RPS_VARIANTS, victoryOf, WEAPON_SETS } from "../../engine/rps/weapons";
import { otherSeat } from "../../engine/seats";
import { capitalise } from "../../i18n/formats";
import { Icon } from "../icon";
import { type RoomContext, who } from "../room/context";
import { ActionForm, StopButton, TypedMove } from "../room/forms";
import type { GameScreen } from "../room/game-screen";
import { Arena, RecentRounds } from "./arena";
import { type RpsJson, rpsJson } from "./json";
import { Review } from "./review";
import { RpsRules } from "./rules";
import { Proof, Thinking } from "./thinking";

export const rpsScreen: GameScreen<Rps, RpsJson> = {
  variantNames: (t) => t.rps.variants,

  options: ({ lobby, rps }) => [
    { name: "variant", label: lobby.weapons, options: RPS_VARIANTS.map((id) => [id, rps.variants[id]]) },
    {
      name: "best_of",
      label: lobby.length,
      options: [
        ["", lobby.openEnded],
        ...MATCH_LENGTHS.map((length) => [length, lobby.bestOf(Number(length))] as const),
      ],
    },
  ],

  rules: (t, variant) => <RpsRules t={t} variant={variant} />,

  explain(t, refusal) {
    if (refusal.refused === "already_thrown") return t.refusals.already_thrown;
    const names = refusal.options.map((id) => t.weapons[id]);
    return refusal.refused === "ambiguous_move"
      ? t.mistakes.ambiguousThrow(names)
      : t.mistakes.unreadableThrow(names.map((name, index) => `${name}\u00a0(${index + 1})`));
  },

  badge: ({ room: { play } }, seat) => play.bestOf !== null && <span class="points">{play.wins[seat]}</span>,

  versus: ({ t, room: { play } }) => (play.bestOf === null ? t.room.against : t.lobby.bestOf(play.bestOf)),

  stage: (context) => [<RecentRounds t={context.t} past={nearPast(context)} />, <Arena context={context} />],

  report(context) {
    const { last, thrown } = context.room.play;
    return [last && thrown === null && roundReport(context, last), prompt(context)];
  },

  controls(context) {
    const { t } = context;
    return [
      <ActionForm context={context} id="throws" action="move">
        <Throws context={context} />
      </ActionForm>,
      <div id="actions" class="actions">
        <TypedMove context={context} label={t.rps.typeMove} />
        <StopButton context={context} />
      </div>,
    ];
  },

  notes: ({ t, room }) =>
    room.seats[1].kind === "bot" && [<Thinking t={t} play={room.play} />, <Proof t={t} play={room.play} />],

  review: (context) => <Review t={context.t} past={nearPast(context)} />,

  json: rpsJson,
};

const Throws: FC<{ context: RoomContext<Rps> }> = ({ context: { t, room } }) => (
  <fieldset aria-label={t.rps.throws}>
    {WEAPON_SETS[room.play.variant].ids.map((id, weapon) => (
      <button
        type="submit"
        id={`throw-${id}`}
        class={weapon === room.play.thrown ? "button throw chosen" : "button throw"}
        name="move"
        value={id}
        aria-disabled={room.may.move ? undefined : "true"}
      >
        <Icon name={id} />
        {capitalise(t.weapons[id])}
      </button>
    ))}
  </fieldset>
);

function nearPast({ room: { play }, sides }: RoomContext<Rps>): Past {
  return pastOf(WEAPON_SETS[play.variant], play.history, sides[0]);
}

function roundReport(context: RoomContext<Rps>, { weapons, outcome }: Round): Child {
  const { t, room, sides } = context;
  const { variant, history, wins } = room.play;
  const set = WEAPON_SETS[variant];
  const choices = sides.map((seat) => t.rps.chose(who(context, seat), t.weapons[set.ids[weapons[seat]]]));
  // The round's number makes two like rounds differ, so that a screen reader announces the second.
  const spoken = <span class="unseen">{`${t.rps.round(history.rounds)} ${choices.join(" ")} `}</span>;
  if (outcome === "tie") return [spoken, <b>{t.rps.tie}</b>, " "];

  const winner = who(context, outcome);
  const result =
    room.result === null ? t.rps.wins(winner) : t.rps.winsMatch(winner, wins[outcome], wins[otherSeat(outcome)]);
  return [spoken, `${t.victories[victoryOf(set, ...weapons)]}. `, <b>{result}</b>, " "];
}

function prompt(context: RoomContext<Rps>): string {
  const { t, room, names, sides } = context;
  const { ready, last, bestOf } = room.play;
  if (room.result) return "";
  const early = room.seats[1].kind === "bot" ? undefined : sides.find((seat) => ready[seat]);
  if (room.you === null) return early === undefined ? "" : t.rps.isReady(names[early]);
  if (early === room.you) return t.room.waitingFor(names[sides[1]]);
  if (early !== undefined) return `${t.rps.isReady(names[early])} ${t.rps.choose}`;
  return last && bestOf === null ? t.room.askAgain : t.rps.choose;
}
