import type { Child } from "hono/jsx";
import type { TournamentView } from "../../engine/class/view";
import type { FormError } from "../parts/forms";
import type { Page } from "../parts/layout";
import type { PageContext } from "../parts/page-context";
import type { PageMode } from "../paths";

export interface TournamentProps<View extends TournamentView = TournamentView> {
  pageContext: PageContext;
  view: View;
  mode: PageMode;
  error?: FormError;
}

/** What games or a contest put into a tournament's page. The rest is the same for both. */
export interface TournamentParts extends Pick<Page, "styles" | "program"> {
  /** In the header. */
  terms?: string;
  clock?: Child;
  /** A player's card, and what goes with it. */
  own: Child;
  /** Until the end, for those who see the standings. */
  field: Child;
  /** From then on. */
  results: Child;
  hostControls: Child;
  links?: Child;
  /** Below the part that pushes replace. Its key changes when a page that has it is out of date. */
  workshop?: { key: string; render: () => Child };
}
