import type { TournamentAction } from "../../engine/tournament/act";
import type { TournamentView } from "../../engine/tournament/view";
import type { PostFormProps } from "../parts/forms";
import type { Reader } from "../parts/reader";

export function tournamentAction(code: string, action: TournamentAction["type"]): PostFormProps {
  return { id: action, url: `${tournamentPath(code)}/${action}` };
}

export function tournamentPath(code: string): string {
  return `/tournaments/${code}`;
}

/** The same page, with the standings even for a player. */
export const STANDINGS = "?standings";

export interface TournamentProps {
  reader: Reader;
  view: TournamentView;
}
