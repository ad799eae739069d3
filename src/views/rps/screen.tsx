import type { Child } from "hono/jsx";
import { type Past, pastOf } from "../../engine/rps/history";
import type { Round, RpsView } from "../../engine/rps/rules";
import { RPS_VARIANTS, type RpsVariant, victoryOf, WEAPON_SETS } from "../../engine/rps/weapons";
import { mapPair, otherSeat } from "../../engine/seats";
import { isComputer, MATCH_LENGTHS } from "../../engine/settings";
import { capitalise } from "../../i18n/formats";
import { Icon } from "../icon";
import { prerendered } from "../prerendered";
import { ActionForm, StopButton, TypedMove } from "../room/forms";
import type { GameScreen } from "../room/game-screen";
import { mayMove, type Scene, who } from "../room/scene";
import { Arena, RecentRounds } from "./arena";
import { Review } from "./review";
import { RpsRules } from "./rules";
import { Proof, reasonInWords, Thinking } from "./thinking";

type Duel = Scene<RpsView>;

export const rpsScreen: GameScreen<RpsView> = {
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

  rules: (t, variant: RpsVariant) => <RpsRules t={t} variant={variant} />,

  badge: ({ room: { play } }, seat) => play.bestOf !== null && <span class="points">{play.wins[seat]}</span>,

  versus: ({ t, room: { play } }) => (play.bestOf === null ? t.room.against : t.lobby.bestOf(play.bestOf)),

  stage: (scene) => [<RecentRounds t={scene.t} past={nearPast(scene)} />, <Arena scene={scene} />],

  report(scene) {
    const { last, thrown } = scene.room.play;
    return [last && thrown === null && roundReport(scene, last), prompt(scene)];
  },

  controls(scene) {
    const { t, room } = scene;
    return [
      <ActionForm scene={scene} id="throws" action="move">
        {throwButtons(t, room.play.variant, room.play.thrown, mayMove(scene))}
      </ActionForm>,
      <div id="actions" class="actions">
        <TypedMove scene={scene} label={t.rps.typeMove} />
        <StopButton scene={scene} />
      </div>,
    ];
  },

  notes: ({ t, room }) =>
    isComputer(room.settings.opponent) && [<Thinking t={t} play={room.play} />, <Proof t={t} play={room.play} />],

  review: (scene) => <Review t={scene.t} past={nearPast(scene)} />,

  json({ t, room: { play, status } }) {
    const { bestOf, wins, outcome, last, thrown } = play;
    const set = WEAPON_SETS[play.variant];
    const isPlaying = status === "playing";
    const thinking = last?.seal?.thinking;
    return {
      commitment: isPlaying ? play.commitment : null,
      match: bestOf === null ? null : { bestOf, wins, winner: outcome },
      ready: mapPair(play.ready, (isReady) => isReady && isPlaying),
      thrown: isPlaying && thrown !== null ? set.ids[thrown] : null,
      last: last && {
        moves: mapPair(last.weapons, (weapon) => set.ids[weapon]),
        winner: last.outcome === "tie" ? null : last.outcome,
        salt: last.seal?.salt ?? null,
      },
      lastThinking: thinking
        ? {
            forecast: Object.fromEntries(set.ids.map((id, weapon) => [id, thinking.forecast[weapon]])),
            reason: reasonInWords(t, set, thinking.reason),
          }
        : null,
    };
  },
};

const throwButtons = prerendered((t, variant: RpsVariant, thrown: number | null, isOpen: boolean) => (
  <fieldset aria-label={t.rps.throws}>
    {WEAPON_SETS[variant].ids.map((id, weapon) => (
      <button
        type="submit"
        id={`throw-${id}`}
        class={weapon === thrown ? "button throw chosen" : "button throw"}
        name="move"
        value={id}
        aria-disabled={isOpen ? undefined : "true"}
      >
        <Icon name={id} />
        {capitalise(t.weapons[id])}
      </button>
    ))}
  </fieldset>
));

function nearPast({ room: { play }, sides }: Duel): Past {
  return pastOf(WEAPON_SETS[play.variant], play.history, sides[0]);
}

function roundReport(scene: Duel, { weapons, outcome }: Round): Child {
  const { t, room, sides } = scene;
  const { variant, history, wins } = room.play;
  const set = WEAPON_SETS[variant];
  const choices = sides.map((seat) => t.rps.chose(who(scene, seat), t.weapons[set.ids[weapons[seat]]]));
  // The round's number makes two like rounds differ, so that a screen reader announces the second.
  const spoken = <span class="unseen">{`${t.rps.round(history.rounds)} ${choices.join(" ")} `}</span>;
  if (outcome === "tie") return [spoken, <b>{t.rps.tie}</b>, " "];

  const winner = who(scene, outcome);
  const result =
    room.play.outcome === null ? t.rps.wins(winner) : t.rps.winsMatch(winner, wins[outcome], wins[otherSeat(outcome)]);
  return [spoken, `${t.victories[victoryOf(set, ...weapons)]}. `, <b>{result}</b>, " "];
}

function prompt(scene: Duel): string {
  const { t, room, names, sides } = scene;
  const { outcome, ready, last, bestOf } = room.play;
  if (outcome !== null) return "";
  const early = isComputer(room.settings.opponent) ? undefined : sides.find((seat) => ready[seat]);
  if (room.you === null) return early === undefined ? "" : t.rps.isReady(names[early]);
  if (early === room.you) return t.room.waitingFor(names[sides[1]]);
  if (early !== undefined) return `${t.rps.isReady(names[early])} ${t.rps.choose}`;
  return last && bestOf === null ? t.room.askAgain : t.rps.choose;
}
