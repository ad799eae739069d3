export default {
  work: {
    saved: (time: string) => `Saved: ${time}`,
    saveStatus: {
      waiting: "Not saved yet…",
      inBrowser: "Kept in this browser only.",
      notSent: "Not saved: it did not get through. This browser keeps it until it does.",
      tooLong: "Not saved: it is too long. It is kept in this browser only, until you shorten it.",
      nowhere: "Not saved, and this browser can’t keep it. Use “Save a file”, under More, before you close this page.",
    },
    fromElsewhere: "You also worked on this somewhere else. Both versions are under More.",
    onlyInBrowser:
      "Your work is kept in this browser only, and Safari deletes it after a week away. Save a file to keep it for good.",
    leftBehind:
      "Your latest changes could not be saved. They are kept in this browser, and will be saved when you next open your work here.",
    leftInTab:
      "Your latest changes could not be saved, and only this tab has them. Leave it open, use your token in a new tab, and then come back.",
    goOn: "Go on",
    notHandedIn: "Nothing is handed in yet.",
    handedIn: {
      same: "Handed in: exactly what you see here.",
      changed: "This is not what you handed in. Hand in to use it.",
    },
    carried: {
      same: "This is carried over from an earlier contest. It plays again unless you hand in another.",
      changed: "Your program from an earlier contest is carried over. Hand in to use this one.",
    },
    versions: "Your versions",
    noVersions: "What you write will be listed here.",
    empty: "(empty)",
    inEditor: "in the editor",
    isHandedIn: "handed in",
    earnedStar: "earned a star",
    ran: "it ran",
    failed: "it failed",
    notSent: "not saved yet",
    fromWorkshop: "from this browser’s workshop",
    handIn: "Hand in",
    openFile: "Open a file",
    saveFile: "Save a file",
    notAProgram: "That file isn’t plain text in UTF-8. Save it as a .py file in UTF-8, and open it again.",
    startAgain: "Start again",
  },
};
