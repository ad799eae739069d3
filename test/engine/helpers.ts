import { positionAfter } from "../../src/engine/board/board";
import { parseMoveList } from "../../src/engine/tictactoe/move-list";
import { SHAPES } from "../../src/engine/tictactoe/rules";

export const movesOf = (list, variant = "classic") => parseMoveList(SHAPES[variant], list);

export const after = (list, variant = "classic") => positionAfter(SHAPES[variant], movesOf(list, variant));

export function deepFreeze(value) {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value) || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
