import type { TournamentAction } from "../../engine/tournament/act";
import type { TournamentView } from "../../engine/tournament/view";
import type { FormFault, PostFormProps } from "../parts/forms";
import type { Reader } from "../parts/reader";

/** `standings` lists every player. `results` does too, and stays put when the class has gone on. */
export const PAGE_MODES = ["standings", "results"] as const;
export type PageMode = (typeof PAGE_MODES)[number] | null;

export interface TournamentProps {
  reader: Reader;
  view: TournamentView;
  mode: PageMode;
  fault?: FormFault;
}

export function tournamentPath(code: string, mode: PageMode = null): string {
  return `/tournaments/${code}${mode ? `?${mode}` : ""}`;
}

export function tournamentAction(code: string, action: TournamentAction["type"]): PostFormProps {
  return { id: action, url: `${tournamentPath(code)}/${action}` };
}
