import type { Opponent } from "../../src/engine/game";
import type { RpsVariant, WeaponId } from "../../src/engine/rps/weapons";

/** The parts of a room's JSON that the soak reads. */
export type RoomJson = {
  opponent: Opponent;
  status: string;
  turn: number;
  revision: number;
  toMove: number[];
  players: { mark?: string }[];
  tally: { played: number; wins: number[]; ties: number };
  moves?: string[];
  last?: { moves: WeaponId[]; winner: number | null } | null;
} & (
  | { game: "rps"; variant: RpsVariant }
  | { game: "tictactoe" | "ultimate"; board: string; playIn?: number[]; winner: string | null }
);

/** The earlier tally, plus the result that the players have just been shown. */
export function expectedTally({ tally }: RoomJson, after: RoomJson): RoomJson["tally"] {
  const winner = winnerShown(after);
  if (winner === undefined) return tally;
  return {
    played: tally.played + 1,
    wins: tally.wins.map((wins, seat) => wins + Number(seat === winner)),
    ties: tally.ties + Number(winner === null),
  };
}

/** A seat, null for a tie, or undefined while nothing is decided. */
function winnerShown(room: RoomJson): number | null | undefined {
  if (room.game === "rps") return room.last?.winner;
  if (room.winner === null) return undefined;
  return room.winner === "draw" ? null : room.players.findIndex(({ mark }) => mark === room.winner);
}
