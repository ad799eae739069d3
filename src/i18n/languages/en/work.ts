export default {
  work: {
    versionIn: (version: number) =>
      version === 0
        ? "You haven’t handed in yet."
        : `Version ${version} is in. You can hand in again until the host starts.`,
    handInStatus: {
      none: (_version: number): string => "Nothing is handed in yet.",
      same: (version: number) => `Version ${version} is in: exactly what you see here.`,
      changed: (version: number) =>
        `Version ${version} is in, but what you see here is different. Hand in again to use it.`,
    },
    handIn: "Hand in",
    openFile: "Open a file",
    saveFile: "Save a file",
    earlierDraft: "Bring back my earlier draft",
    notAProgram: "That file isn’t plain text in UTF-8. Save it as a .py file in UTF-8, and open it again.",
    startAgain: "Start again",
    bringBack: "Bring back what I handed in",
    bringIn: "Bring in this browser’s workshop draft",
  },
};
