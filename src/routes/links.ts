/**
 * A link's code as it was made, from what a chat app or a person did to it: changed its case, or let the
 * punctuation and invisible characters around it in.
 */
export function tidyCode(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}

/** The path that routes are matched against. A whole link may have been put in capitals. */
export function tidyPath(path: string): string {
  return path.toLowerCase().replace(/(?<=.)\/$/, "");
}
