// What the server and the browser code must agree on. Both import it.

/** A socket's close code: load the page again, which then says why it has no socket. */
export const CLOSE_AND_RELOAD = 4000;

/** This header tells our own answers from those of a proxy, which must not be swapped in. */
export const FRAGMENT_HEADER = "Recess-Fragment";

/** Marks the requests with which a page keeps up while it has no socket. */
export const POLL_HEADER = "Recess-Poll";

/** Starts a socket message that says who the page shows as present. The room answers only if that is wrong. */
export const PRESENCE_CHECK = "present ";

/** What a class tells a player who is elsewhere on the site. */
export interface GameAlert {
  /** The address of their game, if one is open. */
  game: string | null;
  /** The code of the class's latest tournament, if that is not the one that was asked. */
  next: string | null;
  /** Whether another game may still open, so that the page should keep listening. */
  isActive: boolean;
}
