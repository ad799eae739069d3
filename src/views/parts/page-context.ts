import type { Messages } from "../../i18n/messages";

/** What every page is rendered with: the visitor's language and name, and the site's settings. */
export interface PageContext {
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
export function hostName({ t, ownerName }: PageContext, chosen: string | null): string {
  return chosen ?? ownerName ?? t.players.defaults[0];
}
