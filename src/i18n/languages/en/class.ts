import { format } from "./grammar";

export default {
  hostLink: {
    title: "Host’s private link",
    ask: "Save your private link",
    why: "This link is your only way to host this class from another browser. Save it where only you can see it, and keep it off the projector: whoever opens it becomes the host.",
    saved: "I have saved it",
    renew: "Make a new link",
    confirmRenew: "Make a new link? The old one stops working, so save the new one.",
    hint: "Are you the host? Open your private link, or use the browser that you hosted from.",
  },

  classList: {
    title: "Class list",
    link: "Class list (private)",
    private: "This page is for you alone. Keep it off the projector.",
    download: "Marks for the whole class (CSV)",
    starsWaiting:
      "This page is confirming new stars, by playing the programs that earned them. Wait for it before you download the marks.",
    pupils: (count: number) => format.count(count, { one: "pupil", other: "pupils" }),
    name: "Name",
    hasLeft: "has left",
    tournaments: "Tournaments",
    sameCode: (names: string) => `The programs of ${names} are the same, apart from comments and spacing.`,
    sameStarter: (names: string) => `The programs of ${names} are the unchanged starter.`,
    slips: "A slip for each pupil, with their token",
    print: "Print the slips",
    qr: "QR code of this pupil’s link",
    delete: "Delete this class",
    confirmDelete: "Delete this class, with every pupil’s work and all its results? This cannot be undone.",
    deleteForGood: "Delete it for good",
    keptFor: "A class is kept for half a year after anyone last changes it.",
  },
};
