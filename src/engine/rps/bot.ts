import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Level } from "../game";
import { draw, makeSecret, type Random } from "../random";
import { pastOf } from "./history";
import type { RpsView, Throw } from "./rules";
import { STRATEGIES } from "./strategies";
import { evenMix, WEAPON_SETS, type WeaponId } from "./weapons";

/** The text whose SHA-256 is published before the round. */
export function sealedText(weapon: WeaponId, salt: string): string {
  return `${weapon}:${salt}`;
}

export function chooseThrow(
  level: Level,
  { variant, history, seat }: RpsView,
  memory: unknown,
  random: Random,
): { move: Throw; memory: unknown } {
  const set = WEAPON_SETS[variant];
  const plan = STRATEGIES[level](pastOf(set, history, seat ?? 1), memory);
  const weapon = draw(plan.mix, random);
  const salt = makeSecret(random);
  const commitment = bytesToHex(sha256(utf8ToBytes(sealedText(set.ids[weapon], salt))));
  const thinking = plan.explain?.() ?? { forecast: evenMix(set), reason: { kind: "guess" } };
  return { move: { weapon, seal: { commitment, salt, thinking } }, memory: plan.memory };
}
