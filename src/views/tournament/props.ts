import type { TournamentView } from "../../engine/tournament/view";
import type { FormFault } from "../parts/forms";
import type { Reader } from "../parts/reader";
import type { PageMode } from "../paths";

export interface TournamentProps {
  reader: Reader;
  view: TournamentView;
  mode: PageMode;
  fault?: FormFault;
}
