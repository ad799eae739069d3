/** Why a request was turned down. Refusals are values: each module declares its own, and the views give them words. */
export interface Refused<Reason extends string = string> {
  refused: Reason;
}

export function isRefusal(value: unknown): value is Refused {
  return typeof value === "object" && value !== null && "refused" in value;
}
