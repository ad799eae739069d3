import { arena } from "./arena";
import { knockout } from "./knockout";
import type { Mode } from "./mode";
import type { ModeId, Tournament } from "./tournament";

const MODES: Record<ModeId, Mode> = { arena, knockout };

export function modeOf({ settings }: Pick<Tournament, "settings">): Mode {
  return MODES[settings.mode];
}
