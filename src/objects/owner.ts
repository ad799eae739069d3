import { shorten, tidyName } from "../engine/names";

export interface Secrets {
  PLAYER_NAME?: string;
}

/** A secret has nobody to refuse, so one that is too long is cut. */
export function ownerNameOf({ PLAYER_NAME }: Secrets): string | null {
  const name = tidyName(PLAYER_NAME);
  return name && (shorten(name) || null);
}
