import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Bot } from "../game";
import { draw, makeSecret } from "../random";
import { pastOf } from "./history";
import type { RpsView, Throw } from "./rules";
import { STRATEGIES } from "./strategies";
import { evenMix, WEAPON_SETS, type WeaponId } from "./weapons";

/** The text whose SHA-256 is published before the round. */
export function sealedText(weapon: WeaponId, salt: string): string {
  return `${weapon}:${salt}`;
}

export const rpsBot: Bot<Throw, RpsView> = {
  choose(level, { variant, history, seat }, memory, random) {
    const set = WEAPON_SETS[variant];
    const plan = STRATEGIES[level](pastOf(set, history, seat ?? 1), memory);
    const weapon = draw(plan.mix, random);
    const salt = makeSecret(random);
    const commitment = bytesToHex(sha256(utf8ToBytes(sealedText(set.ids[weapon], salt))));
    const thinking = plan.explain?.() ?? { forecast: evenMix(set), reason: { kind: "guess" } };
    return { weapon, seal: { commitment, salt, thinking } };
  },
};
