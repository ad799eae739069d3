import type { GameId } from "../../engine/games";
import { readStored, writeStored } from "../page";

/** What a pupil has done at one game. */
export interface Work {
  draft: string | null;
  /** The one that it replaced, which can be brought back. */
  earlierDraft: string | null;
  stars: string[];
}

export interface WorkStore {
  work: Work;
  change: (changes: Partial<Work>) => void;
}

/**
 * Keeps the workshop's own work in the browser, under keys that start with `prefix`. Every tab follows the others'
 * changes, so that none types over an old copy.
 */
export function browserStore(prefix: string, onOtherTab: (work: Work) => void): WorkStore {
  const read = (): Work => ({
    draft: readStored("localStorage", `${prefix}draft`),
    earlierDraft: readStored("localStorage", `${prefix}earlierDraft`),
    stars: readStored("localStorage", `${prefix}stars`) ?? [],
  });
  const work = read();
  addEventListener("storage", () => onOtherTab(Object.assign(work, read())));
  return {
    work,
    change(changes) {
      Object.assign(work, changes);
      for (const [key, value] of Object.entries(changes)) writeStored("localStorage", prefix + key, value);
    },
  };
}

/** The first game's keys have no prefix. */
export const prefixOf = (game: GameId): string => (game === "rps" ? "" : `${game} `);
