import { positionAfter, SHAPES } from "../../src/engine/tictactoe/board";
import { parseMoveList } from "../../src/engine/tictactoe/notation";

export const movesOf = (list, variant = "classic") => parseMoveList(SHAPES[variant], list);

export const after = (list, variant = "classic") => positionAfter(SHAPES[variant], movesOf(list, variant));
