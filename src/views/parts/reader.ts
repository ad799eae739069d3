import type { Messages } from "../../i18n/messages";

/** Who a page is for. */
export interface Reader {
  t: Messages;
  /** Their own choice of name. */
  name: string | null;
  /** The site owner's `PLAYER_NAME`. */
  ownerName: string | null;
  /** For links that leave the page, such as an invitation. */
  origin: string;
  /** The code of a tournament in which a game may open for them. */
  playingIn?: string;
}

/** What to call someone in seat 0, or outside any room. */
export function hostName({ t, ownerName }: Reader, chosen: string | null): string {
  return chosen ?? ownerName ?? t.players.defaults[0];
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps right-to-left text from reordering the sentence around it. Unlike `<bdi>`, this works in titles too. */
export function isolate(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
