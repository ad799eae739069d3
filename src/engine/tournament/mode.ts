import type { Random } from "../random";
import type { Pair } from "../seats";
import type { Player, Tournament } from "./tournament";

/** Who plays whom, and for how long. Rooms, clocks, points and leaving are the same in every mode. */
export interface Mode {
  /** Whether people may join, come back and ask for games once it has started. */
  isOpen: boolean;
  /** Whether each game has to have a winner. */
  needsWinner: boolean;
  start: (tournament: Tournament, now: number, random: Random) => Tournament;
  /** What a player does after a game. */
  stateAfter: (hasWon: boolean) => Player["state"];
  /** The games that can begin now, among the free players. */
  pair: (tournament: Tournament, ranked: () => Player[]) => { tournament: Tournament; pairs: Pair<Player>[] };
  /** How far each player has got, which ranks them before their points do. */
  progress: (tournament: Tournament) => (player: Player) => number;
  isDecided: (tournament: Tournament) => boolean;
}
