import { arena } from "./arena";
import { knockout } from "./knockout";
import type { GamesTournament, Mode, Tournament } from "./tournament";

export function modeOf({ settings }: GamesTournament): Mode {
  return { arena, knockout }[settings.mode];
}

/** Whether people may join, come back and ask for games once it has started. */
export function isDropIn(tournament: Tournament): boolean {
  return tournament.kind === "games" && modeOf(tournament).isDropIn;
}
