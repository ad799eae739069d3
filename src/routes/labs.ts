import { seededRandom } from "../engine/random";
import type { LabObject } from "../objects/lab";
import type { AppContext, Remote } from "./http/context";

/** The same run always goes to the same lab, so that everyone who follows it shares it. */
export function labFor(c: AppContext, run: string): Remote<LabObject> {
  return c.env.LABS.getByName(`lab ${Math.floor(seededRandom(run)() * c.env.LAB_COUNT)}`);
}
