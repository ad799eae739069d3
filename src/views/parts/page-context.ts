import type { Messages } from "../../i18n/messages";

/** What every page is rendered with: the visitor's language and name, and the site's settings. */
export interface PageContext {
  t: Messages;
  /** The name that the visitor chose. */
  name: string | null;
  /** The site owner's `PLAYER_NAME`. */
  ownerName: string | null;
  /** The site's origin, for links that leave the page, such as an invitation. */
  origin: string;
  /** The code of a tournament in which a game may open for the visitor. */
  playingIn?: string;
}

/** What to call someone in seat 0, or outside any room. */
export function hostName({ t, ownerName }: PageContext, chosen: string | null): string {
  return chosen ?? ownerName ?? t.players.defaults[0];
}
