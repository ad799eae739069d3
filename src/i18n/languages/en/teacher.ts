import { format } from "./grammar";

/** The names of the buttons and pages that the plans mention, as their own screens show them. */
export type ButtonNames = Record<
  | ("lock" | "unlock" | "start" | "nextGame" | "pause" | "again" | "toPrevious" | "classPlayed")
  | ("everyone" | "classList" | "needsHelp")
  | ("test" | "hint" | "playAgainst" | "proof" | "handIn" | "more" | "versions" | "watch")
  | ("challenge" | "lab" | "random" | "coach"),
  string
>;

export default {
  teach: {
    link: "Teach",
    title: "Teach with Recess",
    intro:
      "A class plays rock-paper-scissors, finds the habits in its own throws, and then writes Python programs to play it and tic-tac-toe. You need a projector and a browser for each pupil: a phone will do for the first lesson, and the others need a keyboard. Nobody makes an account or installs anything, and pupils type one code all term.",
    whichClass: "Which class?",
    newClass: "A new class",
    inClass: (open: string, code: string) => `${open} for class ${code}`,
    finishFirst: (title: string) => `First finish “${title}”`,
    columns: ["When", "Do", "Say or ask"],
    taskLabel: "The task, which pupils see above their program",
    task: "Earn two more stars. For each, write a comment that says what the opponent’s habit is, and how you beat it. Then hand in your best program.",
    lessons: {
      one: {
        name: "Lesson one",
        title: "Can anyone play at random?",
        open: "Open lesson one",
        about:
          "50 minutes, with no programming. The point to reach: any habit can be beaten, and the only safe way to play is a third each, at random.",
        steps: (names: ButtonNames) => [
          [
            "0–5 min",
            `Pupils scan the QR code or type the code, and write down their token, which brings their place back on any device. Press ${names.lock} when all are in.`,
            "“Is rock-paper-scissors luck or skill?” Count hands.",
          ],
          [
            "5–13 min",
            `Press ${names.start}. After each game, pupils press ${names.nextGame}. ${names.pause} stops every clock.`,
            "“Try to win.”",
          ],
          [
            "13–22 min",
            `Read the podium, then ${names.classPlayed}. The red lines are pure chance.`,
            "“Which bars miss their line? How would you beat this class?”",
          ],
          [
            "22–30 min",
            `Press ${names.again}, then ${names.start}. Every phone follows by itself.`,
            "“Use what you saw, and remember that everyone saw it.”",
          ],
          [
            "30–35 min",
            `Compare the new bars with the old, under ${names.everyone}, then ${names.toPrevious}.`,
            "“Did our habits go, or only change?”",
          ],
          [
            "35–43 min",
            `Pupils tap the logo, and then ${names.challenge}, for 20 rounds against the Expert. It ends by naming any habit that it found.`,
            "“It only counts your habits. Can you have none?”",
          ],
          [
            "43–50 min",
            `Open ${names.lab} on the projector, and find the row of ${names.random}.`,
            "“Why can nothing beat it, and why does it beat nothing?” Count hands again.",
          ],
        ],
      },
      two: {
        name: "Lesson two",
        title: "Now program it",
        open: "Open lesson two",
        about:
          "50 minutes, for pupils who have met if statements and lists. Each device downloads Python once, about 7 MB. The point to reach: a program can find a habit too.",
        steps: (names: ButtonNames) => [
          [
            "0–8 min",
            `Pupils type the code, and their token if the device is new to them. Press ${names.unlock} if a newcomer is shut out. They read the starter on their own screens with you, and press ${names.test}.`,
            "“What is in the lists mine and theirs? Why does it only draw?”",
          ],
          [
            "8–25 min",
            `Pupils beat one opponent after another, and press ${names.handIn}. ${names.hint} gives the idea, and then code with gaps to fill. ${names.needsHelp} puts those who are stuck first.`,
            "“What is this opponent’s habit, and what beats it?”",
          ],
          [
            "25–32 min",
            `Press ${names.start}, which tells you who has not handed in their latest work. Keep the page open: your browser plays the matches.`,
            "Click the winner’s name, and ask them to explain their program.",
          ],
          [
            "32–44 min",
            `Pupils press ${names.watch} on a match that they lost. Press ${names.again}, let them improve, and start again. Their earlier programs are under ${names.more}, in ${names.versions}.`,
            "“Who beat you, and how?”",
          ],
          [
            "44–50 min",
            `Under ${names.everyone}, see how the class did against the Expert. Then set the homework.`,
            "“What could never lose to it? Would that win the contest?”",
          ],
        ],
      },
      three: {
        name: "Lesson three",
        title: "Teach it never to lose",
        open: "Open lesson three",
        about:
          "50 minutes of tic-tac-toe, for pupils who have met loops and functions. The point to reach: winning many games is not a proof, and trying every reply is.",
        steps: (names: ButtonNames) => [
          [
            "0–8 min",
            `Pupils press ${names.test} on the starter, which earns the first star. Then they press ${names.playAgainst}, and beat it.`,
            "“What is it given? How did you beat it?”",
          ],
          [
            "8–25 min",
            "Pupils add one rule at a time: win if you can, block, the centre, forks. Each is a few lines, with the starter’s helpers.",
            "“Which rule must come first? Why?”",
          ],
          [
            "25–38 min",
            `Pupils try ${names.proof}, which shows the shortest game that beats their program. They mend that, and try again.`,
            "“Is winning a hundred games a proof? What would be?”",
          ],
          [
            "38–44 min",
            `Pupils press ${names.handIn}, and you press ${names.start}. The result says whose program cannot be beaten.`,
            "“Why do the best programs only draw with each other?”",
          ],
          [
            "44–50 min",
            `Open ${names.coach} on the projector, and play a corner. It marks each cell as a win, a draw or a loss.`,
            "“It follows no list of rules. How can it be sure? Would that work for chess?”",
          ],
        ],
      },
      homework: {
        name: "Homework",
        title: "Two more stars",
        open: "Set the homework",
        about:
          "About 30 minutes, after lesson two. It is a contest that waits until you start it, and each pupil goes on from their own program.",
        steps: (names: ButtonNames) => [
          [
            "Before",
            `Change the task if you like. Pupils need their token at home: ${names.classList} has a slip to print for each.`,
            "“The code is the same. Keep your token to yourself.”",
          ],
          [
            "At home",
            `Pupils type the code and their token, earn stars, and press ${names.handIn}.`,
            "“The page tells you when your work is saved.”",
          ],
          [
            "Next lesson",
            `Press ${names.start}, before you open the next lesson. For anyone who forgot to hand in, it offers their latest version that ran.`,
            "“What did you change, and did it help?”",
          ],
          [
            "Marks",
            `${names.classList} has one CSV for the whole term, with a row for each pupil: their results, their stars, and who has the same code.`,
            "“If you were away, you can still earn your stars.”",
          ],
        ],
      },
    },
  },

  handIns: {
    clutter: "It belongs to the system or to a tool.",
    course: "It is one of the course’s own files.",
    helper: "Another program imports it, so it is a helper, and not an entry.",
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
      hasChoose: "it has choose, and this one only minimax",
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
