/** Takes the centre, or else any free cell. */
export function choose(board, _me, moves) {
  return board[1][1] === "" ? [1, 1] : moves[Math.floor(moves.length * Math.random())];
}
