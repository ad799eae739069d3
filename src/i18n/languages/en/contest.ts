import { format } from "./grammar";

export default {
  contest: {
    workshop: "The workshop",
    workshopSummary: "Write a player in Python, watch it play, and climb the ladder.",
    openInWorkshop: "Open my strategy as Python",
    needsScripts: "Python runs in your browser, so this page needs JavaScript switched on.",
    loading: "Getting Python ready…",
    verdicts: { beats: "Won", level: "Draw", loses: "Lost" },
    printed: "It printed:",
    stoppedIn: (round: number, opponent: string) => `That was in round ${round}, against ${opponent}.`,
    atLine: (line: number) => `Line ${line}:`,
    faults: {
      noExport: "There is no function called choose, or it is not exported.",
      module: (name: string): string => `The module ${name} isn’t available here.`,
      moduleLeftOut: (name: string): string =>
        `The module ${name} isn’t available here. A program has no window, and no way into the computer.`,
      noFunction: "There is no function called choose.",
      misspelt: (name: string) => `It has a function ${name}, but none called choose. Did you mean choose?`,
      nothingReturned: (value: string): string =>
        `It returned nothing (${value}). Every way through the function needs a return.`,
      notAThrow: (value: string) => `It returned ${value}, which is not a throw.`,
      notKaggleAction: (name: string) =>
        `It has no choose(mine, theirs), so ${name} was played as a Kaggle agent, and did not return 0, 1 or 2.`,
      tooSlow: "It took too long. Look for a very large number, list or calculation.",
      notStarted: (why: string) => `It could not be started (${why}).`,
      classicOnly: "Programs for freeCodeCamp and Kaggle play only the classic weapons.",
      input: "It waits for input, and nobody is there to type.",
      exited: "It exited before the match was over.",
      memory: "It ran out of memory.",
      noProgram: "No program was handed in.",
      parameters: (spelt: string): string => `${spelt} has the wrong number of parameters.`,
      notAMove: (value: string): string => `It returned ${value}, which is not a cell that it may play.`,
      steps: (steps: string): string =>
        `It took ${steps} steps and had not finished. That is too much work for one move: make it do less, and check that each loop stops.`,
      matchSteps: "It used up its steps for the whole match. That is too much work: make it do less for each move.",
      notCs50Action: (value: string): string =>
        `minimax returned ${value}, which is not the (row, column) of an empty cell.`,
      notAllowed: "It tried something that programs can’t do here, such as using the network or setting a timer.",
      setAsideByHost: "The host set it aside for this contest. Nothing was deleted.",
      recursion: "Its functions call themselves too deeply. Check that the recursion ends, or use a loop.",
    },
    keepOpen: "This browser is playing the matches. Keep it open.",
    retrying: "That did not get through. Trying again…",
    meanKey: "Each figure is win % less loss %, over the matches with the rest of the class.",
    race: "The best two",
    raceResult: (length: string, first: string, won: number, second: string, lost: number): string =>
      `In ${length}, ${first} won ${won} and ${second} won ${lost}.`,
    againstExpert: "The programs against the Expert",
    expertSummary: (beats: number, level: number, loses: number) =>
      `${beats} beat it, ${loses} lost to it, and ${level} came within luck.`,
    bestAgainstExpert: (name: string, won: number, lost: number) => `${name} did best: ${won} won, ${lost} lost.`,
    columns: ["Against", "Won", "Tied", "Lost"],
    builtIn: (name: string) => `${name} (built in)`,
    yourMatches: "Your matches",
    yoursSetAside: "Your program was set aside",
    setAside: "The program was set aside.",
    setAsideTitle: "Set aside",
    classRanking: "The class",
    everyMatch: (length: string): string => `Each entry’s matches, of ${length}`,
    plays: (file: string, plays: string) => `Played: ${plays}, in ${file}`,
    ignoredTitle: "Files that were not run",
    returnThrow: (throws: string[]): string => `Return ${format.any(throws)}.`,
    returnMove: "Return one of the pairs in moves: a single (row, column).",
    startWith: (line: string): string => `Start it with this line: ${line}`,
    stoppedInGame: (game: number, opponent: string): string => `That was in game ${game}, against ${opponent}.`,
    limits: {
      steps: (steps: string): string =>
        `A step is one turn of a loop, or one call of a function. A move may take ${steps} steps.`,
      firstMove: (steps: string): string => `On the empty board it may take ${steps}.`,
      match: (steps: string): string => `A whole match may take that many, and ${steps} more for each round.`,
      boardMatch: (steps: string): string => `A whole match may take ${steps}.`,
      laterMoves: (steps: string): string =>
        `A whole match may take ${steps}, not counting the first move of each game.`,
      clock: (seconds: string): string => `By the clock that a program reads, that is ${seconds} s for a move.`,
      rest: (megabytes: number): string => `A program has ${megabytes} MB, and can’t write files or use the network.`,
    },
    games: (count: number): string => format.count(count, { one: "game", other: "games" }),
    raceTied: (length: string, first: string, second: string): string =>
      `${first} and ${second} tied every time, in ${length}.`,
    losesTo: (moves: string): string =>
      `It can be beaten. Here is a game that it loses, as rows and columns counted from 0, with X first: ${moves}`,
    warningsTitle: "Played, but worth a look",
    secondsLeft: (seconds: number): string => `about ${seconds} s left`,
    minutesLeft: (minutes: number): string => `about ${minutes} min left`,
    slowest: (name: string): string => `slowest: ${name}`,
    proving: (done: number, total: number): string => `Trying every reply: ${done} of ${total} programs done`,
    running: (name: string, seconds: number): string =>
      `running now: ${name}${seconds > 1 ? `, for ${seconds} s` : ""}`,
    stoppedInProof: "That was in the proof, which tries every reply.",
    nearLimit: {
      move: (share: string): string =>
        `One move took ${share} of the steps that it may. In another game it could run out.`,
      match: (share: string): string =>
        `It took ${share} of the steps that a match may. Against another player it could run out.`,
    },
    proofs: {
      unbeatable: "Can’t be beaten",
      notBeaten: "Not beaten, but uses chance",
      beatable: "Can be beaten",
      failed: "Failed in the proof",
    },
    expertOnBoard: (beats: number, level: number, loses: number): string =>
      `${beats} beat it, ${loses} lost to it, and ${level} drew.`,
    heldExpert: (held: number, loses: number): string =>
      `Nobody can beat the Expert. ${held} never lost to it, and ${loses} lost at least one game.`,
    setAsideByHost: {
      open: "Set a program aside",
      note: "The contest goes on without it. Nothing is deleted, and it can play in the next one.",
      act: "Set aside",
    },
    watching: {
      playingAgain: "Playing the match again…",
      onlyOpening: (score: string): string => `This is only the opening. The whole match ended ${score}.`,
      differs: "The match can’t be played again, because it would now go differently.",
      noPrograms: "The programs did not download. Check your connection, and try again.",
    },
    noPython: {
      download: "Python did not download. Check your connection, and try again.",
      noWebAssembly:
        "WebAssembly is turned off in this browser, and Python needs it. In a school’s Chrome, ask for this site to be added to JavaScriptJitAllowedForSites.",
      oldBrowser:
        "This browser is too old for Python. Use Chrome or Edge from version 112, Firefox from 119, or Safari from 16.4.",
      memory: "There is not enough memory for Python. Close some tabs or apps, then reload this page.",
      silent: "Python did not start within a minute. Close some tabs or apps, then reload this page.",
      unknown: (error: string): string => `Python stopped with an error of its own (${error}). Reload this page.`,
    },
    matchesOf: (length: string): string => `Each match was ${length}.`,
    watch: "Watch",
    nonePlayed: "No program could play.",
    setOrder:
      "If its actions are a set, your own Python may try them in another order, and play another game. Sort them to get the same game everywhere.",
  },
};
