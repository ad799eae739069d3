import type { Fields } from "../fields";
import type { RecordWrite } from "../rules";
import type { Moment, Tournament } from "../tournament/tournament";
import type { ClassRefusal, SchoolClass } from "./class";
import type { Lookups } from "./records";

/** What every action is given, besides the class. */
export interface ActionContext {
  fields: Fields;
  lang: string;
  /** The one that the action was sent to, which may be an earlier one. */
  tournament: Tournament;
  moment: Moment;
  lookups: Lookups;
}

/** What an action comes to: the class, or the class and records to write, or why not. */
export type Acted = SchoolClass | { state: SchoolClass; records: RecordWrite[] } | ClassRefusal;
