import { format } from "./grammar";

export default {
  handIns: {
    clutter: "It belongs to the system or to a tool.",
    course: "It is one of freeCodeCamp’s own files.",
    archive: "It is an archive that could not be opened. Unpack it where it is, and run the contest again.",
    notebook: "It is a notebook. Download it as a .py file, or copy its code into one.",
    document: "It is a document. Copy its code, if it has any, into a .py file.",
    language: "It is in another programming language. Only Python and JavaScript can play.",
    other: "It is not a .py or .js file. If it holds a program, rename it.",
    empty: "It is empty.",
    utf16: "It is saved as UTF-16. Save it as UTF-8.",
    outside: "Its path leads outside the archive, so it was not unpacked.",
    noProgram: "There is no program in this folder.",
    unclear: (files: string[]) => `It is not clear which to run of ${format.all(files)}. Keep only one.`,
    passedOver: (file: string, why: string) => `${file} was run instead, because ${why}.`,
    because: {
      hasFunction: "this one has no function to play",
      isMain: "this one is only imported",
      usualName: "it has the usual name",
      hasExtension: "it ends in .py or .js",
    },
    link: "It is a link, which was not followed. Put the file itself there.",
    unreadable: "It could not be read. If it is a link, it leads nowhere.",
    tooLarge: "It does not fit in the 20 MB and 2,000 files that one pupil may hand in.",
    receipt: "It is the course site’s own note of a hand-in.",
    earlier: "It is from an earlier attempt. The last one was used.",
    notHandedIn: "It is in Teams’ Working files. Only what was handed in plays.",
    usePython: "Hand in its file too. For an installed package, such as NumPy, run the contest with --python PATH.",
    install: "Hand in its file too, or install it with pip.",
  },
};
