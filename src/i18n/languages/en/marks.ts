import { format } from "./grammar";

export default {
  marks: {
    handedIn: (count: number) => `${format.number(count)} handed in`,
    hasHandedIn: "has handed in",
    download: "Programs (ZIP)",
    ownMean: (mean: number) => `Win % less loss %: ${format.signed(mean, 1)}`,
    handedInTitle: "Handed in",
    draftTitle: "Latest draft",
    handedInFails: (error: string): string =>
      `What you handed in stopped in its Test: ${error}. Mend it, and hand in again.`,
    showDetails: (stuck: number): string => `Show who needs help${stuck > 0 ? ` (${stuck})` : ""}`,
    progress: {
      error: (error: string, line: number | null): string => `${error}${line ? ` on line ${line}` : ""}`,
      stars: (count: number): string => format.count(count, { one: "star", other: "stars" }),
      nothing: "Nothing yet",
      noStar: "No star yet",
      latest: "latest handed in",
      older: "older version handed in",
      ran: "it ran",
      untested: "not tested",
      failed: "it failed its Test",
    },
  },
};
