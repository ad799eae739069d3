import type { Who } from "../../formats";
import { format, rounds, subject } from "./grammar";

export default {
  challenge: {
    title: (length: string) => `Can you beat the Expert in ${length}?`,
    dare: "It reads your habits as you throw.",
    start: "Try it",
    best: (won: number, lost: number) => `Your best: ${won}–${lost}`,
    shared: (won: number, lost: number) => `Rock Paper Scissors: me ${won}, Expert ${lost}`,
    toShare: "Your result, to share",
    name: (game: string) => `Challenge: ${game}`,
    offer: "Try the Expert",
    habit: (count: string): string => `${count} That’s a habit!`,
    doBetter: "Can you do better?",
    dared: (name: string, won: number, lost: number) =>
      `${name} scored ${won}–${lost} against the Expert. Can you do better?`,
    whoSends: "Your link shows your score, and your name. Who is it from?",
    sendBack: "Send it back",
    you: "You",
    compared: {
      better: (name: string) => `You did better than ${name}!`,
      worse: (name: string) => `${name} did better.`,
      level: (name: string) => `You and ${name} did equally well.`,
    },
    counted: (after: string | null, did: string, count: number, outOf: number): string =>
      `${after ? `${after} you` : "You"} ${did} ${format.count(count, { one: "time", other: "times" })} out of ${outOf}.`,
    leaning: (count: string): string => `${count} That’s only a leaning: it could be luck.`,
    neverRepeated: (outOf: number): string => `You never played the same throw twice running, in ${outOf} chances.`,
    expertSays: (text: string): string => `The Expert told me: “${text}”`,
    sender: "The first sender",
    patterns: {
      avoid: (weapon: string): string => `avoided ${weapon}`,
      inTurn: (first: string, second: string): string => `played ${first} and ${second} in turn`,
      loop: (length: number): string => `repeated a pattern of ${length} throws`,
      stronger: "followed the order rock, paper, scissors",
      weaker: "followed the order scissors, paper, rock",
      yield: "played what loses to my last throw",
      neverCopy: "avoided my last throw",
      unused: "avoided both of your last two throws",
      thirds: "kept to one of each in every three throws",
      winStay: "stayed after a win and switched after a loss",
      winShift: "switched after a win and stayed after a loss",
    },
  },

  weapons: { rock: "rock", paper: "paper", scissors: "scissors", well: "well", lizard: "lizard", spock: "Spock" },

  /** What may be typed for each weapon, whole or just its start. */
  moveWords: {
    rock: ["rock"],
    paper: ["paper"],
    scissors: ["scissors"],
    well: ["well"],
    lizard: ["lizard"],
    spock: ["spock"],
  },

  victories: {
    "rock-scissors": "Rock crushes scissors",
    "rock-lizard": "Rock crushes lizard",
    "paper-rock": "Paper covers rock",
    "paper-well": "Paper covers the well",
    "paper-spock": "Paper disproves Spock",
    "scissors-paper": "Scissors cut paper",
    "scissors-lizard": "Scissors decapitate lizard",
    "well-rock": "The well swallows rock",
    "well-scissors": "The well swallows scissors",
    "lizard-paper": "Lizard eats paper",
    "lizard-spock": "Lizard poisons Spock",
    "spock-rock": "Spock vaporises rock",
    "spock-scissors": "Spock smashes scissors",
  },

  rps: {
    variants: { classic: "Classic", well: "With the well", spock: "Lizard, Spock" },
    picture: "Each arrow points from a weapon to one that it beats.",
    keys: "Tap a throw, or type its name. On a keyboard, press its number, or R, P, S, W, L or K (for Spock).",
    shortcuts: { rock: "R", paper: "P", scissors: "S", well: "W", lizard: "L", spock: "K" },
    typeMove: "Or type a throw",
    throws: "Your throw",
    choose: "Choose your throw.",
    ready: "ready",
    isReady: (name: string) => `${name} is ready.`,
    round: (number: number) => `Round ${format.number(number)}.`,
    chose: (who: Who, weapon: string) => `${subject(who)} chose ${weapon}.`,
    tie: "It’s a tie.",
    winsMatch: (who: Who, won: number, lost: number) => `${who ? `${who} wins` : "You win"} the match, ${won}–${lost}!`,
    drawnMatch: (each: number) => `The match is drawn, ${each}–${each}.`,
    recent: (who: Who, results: string[]) => `${who ? `${who}’s` : "Your"} last rounds: ${results.join(", ")}`,
    fullStop: ".",
    noRounds: "No rounds yet",
    results: { loses: "lost", same: "tied", beats: "won" },
  },

  /** The computer speaks. */
  thinking: {
    title: "What I expected you to throw",
    notYet: "Throw, and see what I expected",
    guess: "I couldn’t read you, so I guessed.",
    hunch: (expected: string, thrown: string) => `I had a hunch you’d play ${expected}, so I played ${thrown}.`,
    crowd: (expected: string, thrown: string) => `People often play ${expected} here, so I played ${thrown}.`,
    mirror: (expected: string, thrown: string) =>
      `I thought you’d read me and play ${expected}, so I played ${thrown}.`,
    habit: (after: string | null, does: string, thrown: string, expected: string | null) =>
      `${after ? `${after} you` : "You"} usually ${does}, so I ${expected ? `expected ${expected} and ` : ""}played ${thrown}.`,
    did: {
      weapon: (weapon: string) => `played ${weapon}`,
      repeat: "repeated your throw",
      switch: "switched",
      copy: "copied my last throw",
      counter: "played what beats my last throw",
    },
    random: "I don’t think. I just throw.",
    onlyLuck: "Against me, it’s only luck.",
    unsure: (thrown: string) => `I wasn’t sure, so I took a chance on ${thrown}.`,
    after: { own: (weapon: string) => `After your ${weapon}`, other: (weapon: string) => `After my ${weapon}` },
    does: {
      weapon: (weapon: string) => `play ${weapon}`,
      repeat: "repeat your throw",
      switch: "switch",
      copy: "copy my last throw",
      counter: "play what beats my last throw",
    },
  },

  proof: {
    title: "Chosen before you threw",
    answer:
      "The computer cannot cheat. It chooses first, and shows the SHA-256 of its throw and a secret salt. After the round it reveals both.",
    next: "For its next throw:",
    last: "Check the last round in a terminal (on a Mac, use shasum -a 256):",
    expected: "It should print what was shown before you threw:",
  },

  habits: {
    score: (count: number) => `Your lead over the last ${count === 1 ? "round" : rounds(count)}`,
    mix: "Your mix of throws",
    reactions: "What you did next",
    after: { beats: "After a win", loses: "After a loss", same: "After a tie" },
    next: { same: "Stayed", beats: "Went stronger", loses: "Went weaker" },
    key: "Stronger is a throw that beats your last one; weaker is one that loses to it.",
  },
};
