export function tournamentPath(code: string): string {
  return `/tournaments/${code}`;
}

/** The same page, with the standings even for a player. */
export const STANDINGS = "?standings";
