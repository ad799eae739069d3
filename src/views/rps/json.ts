import type { Rps } from "../../engine/rps/game";
import { habitVerdictOn } from "../../engine/rps/verdict";
import { WEAPON_SETS, type WeaponId } from "../../engine/rps/weapons";
import { mapPair, type Outcome, type Pair, type Seat } from "../../engine/seats";
import type { RoomContext } from "../play/context";
import { matchPast } from "./arena";
import { hasFinishedChallenge } from "./challenge";
import { remarkInWords } from "./thinking";
import { verdictInWords } from "./verdict-words";

export interface RpsJson {
  commitment: string | null;
  match: { bestOf: number | null; rounds: number | null; wins: Pair<number>; winner: Outcome | null } | null;
  ready: Pair<boolean>;
  thrown: WeaponId | null;
  last: { moves: Pair<WeaponId>; winner: Seat | null; salt: string | null } | null;
  lastThinking: { forecast: Partial<Record<WeaponId, number>>; reason: string } | null;
  habit?: { name: string; text: string; times: number; outOf: number; isClear: boolean };
}

function habitJson(context: RoomContext<Rps>): RpsJson["habit"] {
  const past = matchPast(context);
  const verdict = habitVerdictOn(past);
  const { name, text } = verdictInWords(context.t, past, verdict);
  const { times = 0, outOf = 0, isClear = false } = verdict ?? {};
  return { name, text, times, outOf, isClear };
}

export function rpsJson(context: RoomContext<Rps>): RpsJson {
  const {
    t,
    room: { play, status, result },
  } = context;
  const { bestOf, rounds, wins, last, thrown } = play;
  const set = WEAPON_SETS[play.variant];
  const isPlaying = status === "playing";
  const thinking = last?.seal?.thinking;
  return {
    commitment: isPlaying ? play.commitment : null,
    match: (bestOf ?? rounds) === null ? null : { bestOf, rounds, wins, winner: result?.outcome ?? null },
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
          reason: remarkInWords(t, play) ?? "",
        }
      : null,
    habit: hasFinishedChallenge(context) ? habitJson(context) : undefined,
  };
}
