import { MATCH_LENGTHS, type Rps } from "../../engine/rps/game";
import { RPS_VARIANTS, victoryOf, WEAPON_SETS } from "../../engine/rps/weapons";
import { otherSeat } from "../../engine/seats";
import { type RoomContext, toneOf, who } from "../play/context";
import type { GameScreen, StatusLine } from "../play/game-screen";
import { Arena, matchPast, readersPast, Strip, showsLastRound, Throws } from "./arena";
import {
  DareResult,
  hasFinishedChallenge,
  NameAndShare,
  randomRemark,
  ShareResult,
  ShareText,
  showsVerdict,
} from "./challenge";
import { type RpsJson, rpsJson } from "./json";
import { LeadChart, Review } from "./review";
import { RpsRules } from "./rules";
import { rpsSummary } from "./summary";
import { Forecast, Proof, remarkInWords } from "./thinking";
import { Verdict } from "./verdict";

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

  offers: [...RPS_VARIANTS.map((variant) => ({ variant, best_of: "3" })), { best_of: "7" }, { rounds: "20" }],

  lengthInWords({ lobby }, { bestOf, rounds }) {
    if (bestOf) return rounds ? lobby.cappedBestOf(bestOf, rounds) : lobby.bestOf(bestOf);
    return rounds ? lobby.rounds(rounds) : null;
  },

  rules: (t, variant) => <RpsRules t={t} variant={variant} />,

  explain(t, refusal) {
    if (refusal.refused === "already_thrown") return t.refusals.already_thrown;
    const names = refusal.options.map((id) => t.weapons[id]);
    return refusal.refused === "ambiguous_move"
      ? t.mistakes.ambiguousThrow(names)
      : t.mistakes.unreadableThrow(names.map((name, index) => `${name}\u00a0(${index + 1})`));
  },

  typingPrompt: (t) => t.rps.typeMove,

  isUnderWay: ({ bestOf, rounds, last, thrown }) => thrown !== null || (last !== null && (bestOf ?? rounds) !== null),

  hasOwnEnding: showsVerdict,

  stage: (context) =>
    showsVerdict(context) ? (
      <Verdict t={context.t} past={matchPast(context)} />
    ) : (
      [<Strip context={context} />, <Arena context={context} />]
    ),

  statusLine(context) {
    const round = roundStatusLine(context);
    return context.room.result
      ? { ...round, ...matchStatusLine(context, round) }
      : { ...round, ...promptOf(context, round) };
  },

  pad: (context) =>
    showsVerdict(context) ? (
      [<DareResult context={context} />, <NameAndShare context={context} />, <ShareText context={context} />]
    ) : (
      <Throws context={context} />
    ),

  buttons: (context) =>
    context.room.status === "stopped" &&
    hasFinishedChallenge(context) && <ShareResult context={context} class="scripted" />,

  side: (context) =>
    showsThinking(context) && !showsVerdict(context) && <Forecast t={context.t} play={context.room.play} />,

  notes: ({ t, room }) => room.seats[1].kind === "bot" && <Proof t={t} play={room.play} />,

  chart: (context) => <LeadChart t={context.t} past={readersPast(context)} />,

  review: (context) => (
    <div class="side stack">
      {hasFinishedChallenge(context) && [<DareResult context={context} />, <ShareText context={context} />]}
      <Review t={context.t} past={readersPast(context)} />
    </div>
  ),

  summary: rpsSummary,

  json: rpsJson,
};

/** The computer speaks to its opponent, so spectators are not shown its thinking. */
function showsThinking({ room: { settings, you } }: RoomContext<Rps>): boolean {
  return you !== null && (settings.opponent === "casual" || settings.opponent === "expert");
}

function roundStatusLine(context: RoomContext<Rps>): StatusLine {
  const { t, room, sides } = context;
  const { variant, played, last } = room.play;
  if (!last || !showsLastRound(context)) return {};
  const { weapons, outcome } = last;
  const set = WEAPON_SETS[variant];
  const choices = sides.map((seat) => t.rps.chose(who(context, seat), t.weapons[set.ids[weapons[seat]]]));
  return {
    // The round's number makes two like rounds differ, so that a screen reader announces the second.
    spoken: `${t.rps.round(played)} ${choices.join(" ")}`,
    detail: outcome === "tie" ? "" : t.victories[victoryOf(set, ...weapons)] + t.rps.fullStop,
    verdict: outcome === "tie" ? t.rps.tie : t.room.wins(who(context, outcome)),
    tone: toneOf(context, outcome),
    remark: room.settings.opponent === "random" ? randomRemark(context) : remarkInWords(t, room.play),
  };
}

function matchStatusLine(context: RoomContext<Rps>, round: StatusLine): StatusLine {
  const { t, room } = context;
  const { wins } = room.play;
  const outcome = room.result?.outcome ?? "tie";
  const verdict =
    outcome === "tie"
      ? t.rps.drawnMatch(wins[0])
      : t.rps.winsMatch(who(context, outcome), wins[outcome], wins[otherSeat(outcome)]);
  if (!showsVerdict(context)) return { verdict };
  // The verdict takes the place of the hands, so the last round is shown in words. A dare shows the score itself.
  return {
    spoken: "",
    detail: round.spoken,
    verdict: room.dare && outcome !== "tie" ? t.rps.takesMatch(who(context, outcome)) : verdict,
  };
}

function promptOf({ t, room, names, sides }: RoomContext<Rps>, round: StatusLine): StatusLine {
  const { ready, last, bestOf, rounds } = room.play;
  const early = room.seats[1].kind === "bot" ? undefined : sides.find((seat) => ready[seat]);
  if (room.you === null || early === room.you) {
    const awaited = room.toMove.map((seat) => names[seat]);
    return { prompt: t.room.waitingFor(t.format.all(awaited)) };
  }
  const news = early === undefined ? "" : t.rps.isReady(names[early]);
  if (!round.verdict) return { verdict: t.rps.choose, prompt: news };
  return { prompt: news || (last && (bestOf ?? rounds) === null ? t.room.askAgain : t.rps.choose) };
}
