import type { TournamentView } from "../../engine/tournament/view";
import type { FormError } from "../parts/forms";
import type { PageContext } from "../parts/page-context";
import type { PageMode } from "../paths";

export interface TournamentProps {
  pageContext: PageContext;
  view: TournamentView;
  mode: PageMode;
  error?: FormError;
}
