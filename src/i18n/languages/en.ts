import { capitalise, makeFormats, type Who } from "../formats";

const format = makeFormats("en");
const rounds = (count: number): string => format.count(count, { one: "round", other: "rounds" });
const subject = (who: Who): string => who ?? "You";
const place = (at: number[]): string =>
  at.length === 3 ? `layer ${at[0]}, row ${at[1]}, column ${at[2]}` : `row ${at[0]}, column ${at[1]}`;

export default {
  code: "en",
  languageName: "English",
  format,

  site: {
    tagline: "Rock-paper-scissors and tic-tac-toe, against the computer or a friend. No account, no ads.",
    credit: "Made by the Recess maintainers. Free software, under the MIT licence.",
    language: "Language",
    lobby: "All games",
    cancel: "Go back",
    refresh: "Refresh to see what’s new",
    offline: "That did not get through. Check your connection, then try again.",
    unplayed: "Not played:",
    reconnecting: "Your connection is down. Reconnecting…",
    polling: "No live connection, so news comes more slowly.",
    paused: "Updates are paused. Tap anywhere to catch up.",
    problem: "That didn’t work",
  },

  greeting: {
    lobby: (name: string) => `Welcome ${name}, it’s time for Recess!`,
    game: (name: string, game: string) => `Welcome ${name}, to our ${game} Game!`,
    notYou: (name: Who) => `Not ${name ?? "you"}?`,
    yourName: "Your name",
    save: "Save",
    unsetTitle: "Is this your site?",
    unsetDeployed: "To be greeted by name, set the secret with",
    unsetLocal: "On your own machine, put a line like this in the file .dev.vars:",
  },

  players: { defaults: ["Player One", "Player Two"], computer: "Computer", theComputer: "Computer" },

  games: {
    rps: {
      name: "Rock Paper Scissors",
      play: "Play Rock Paper Scissors",
      rules: "Rock crushes scissors, scissors cut paper, paper covers rock.",
    },
    tictactoe: {
      name: "Tic-tac-toe",
      play: "Play Tic-tac-toe",
      rules: "Take turns to mark a cell. Three in a row wins, and X starts.",
    },
  },

  lobby: {
    play: "Play",
    playFriend: "Play a friend",
    options: "Options",
    opponent: "Opponent",
    weapons: "Weapons",
    board: "Board",
    length: "Length",
    openEnded: "Until I stop",
    bestOf: (count: number) => `Best of ${count}`,
    rounds,
    first: "First move",
    firstMovers: { me: "Me", opponent: "My opponent" },
    rules: "Rules",
    rulesOf: (variant: string) => `Rules: ${variant}`,
    levels: "Levels",
    feats: { open: "not beaten yet", beaten: "beaten", held: "held to a draw" },
    recent: "Your recent rooms",
    with: (name: string) => `With ${name}`,
    learn: "Learn from play",
  },

  challenge: {
    title: (count: number) => `Can you beat the Expert in ${rounds(count)}?`,
    dare: "It reads your habits as you throw.",
    start: "Try it",
    best: (won: number, lost: number) => `Your best: ${won}–${lost}`,
    cost: (habit: string, lost: number) =>
      `The habit that cost you most: ${habit.charAt(0).toLowerCase()}${habit.slice(1)} You lost ${lost} of those rounds.`,
    noCost: "No one habit stands out as having cost you.",
    shared: (won: number, lost: number) => `Rock Paper Scissors: me ${won}, Expert ${lost}`,
    toShare: "Your result, to share",
  },

  opponents: { random: "Random", casual: "Casual", expert: "Expert", local: "Same screen", friend: "A friend" },
  opponentNotes: {
    rps: {
      random: "Throws at random. It’s pure luck.",
      casual: "Predicts your next throw from your last.",
      expert: "Learns your habits, and knows most people’s.",
    },
    tictactoe: {
      random: "Marks any free cell.",
      casual: "Wins and blocks, but never sees a fork coming.",
      expert: "Sets traps, and never loses on 3 × 3.",
    },
    local: "Two people take turns on this device.",
  },

  room: {
    played: {
      games: (count: number) => format.count(count, { one: "game played", other: "games played" }),
      rounds: (count: number) => `${format.number(count)} played`,
    },
    tied: (count: number) => `${format.number(count)} tied`,
    series: (won: number, lost: number) => `Matches ${won}–${lost}`,
    connected: "online",
    away: "away",
    yourTurn: "Your turn",
    wins: (who: Who) => (who ? `${who} wins!` : "You win!"),
    lostBy: { resignation: (who: Who) => `${subject(who)} resigned.` },
    again: "Play again",
    rematch: "Rematch",
    askAgain: "Play again?",
    nextLevel: (level: string) => `Next: ${level}`,
    somethingElse: "Play something else",
    accept: "Accept",
    stop: "Stop",
    confirmStop: "Stop now? The game under way is thrown away and has no winner. The counters are kept.",
    resign: "Resign",
    confirmResign: (winner: string) => `Resign? ${winner} wins this game.`,
    send: "Play",
    typing: "Type my moves",
    sound: "Sound",
    joined: (name: string) => `${name} has joined.`,
    isAway: (name: string) => `${name} is away.`,
    wantsRematch: (who: Who) => (who ? `${who} wants a rematch.` : "You asked for a rematch."),
    offers: (who: Who, game: string) => `${who ? `${who} offers` : "You offered"} ${game}.`,
    waitingFor: (name: string) => `Waiting for ${name}…`,
    watching: (first: string, second: string) => `You’re watching ${first} and ${second}`,
    crowded: "This room has all the live viewers it can take.",
  },

  invite: {
    title: "Send this link to a friend",
    whoInvites: "Who is inviting? Your name",
    link: "Invitation link",
    copy: "Copy link",
    copied: "Copied!",
    share: "Share",
    qr: "QR code of the invitation link",
    waiting: "Waiting for your friend. The game starts when they join.",
    someone: "A friend",
    invitation: (host: string, game: string) => `${host} invites you to play ${game}`,
    preview: "Open the link to play, live. No account needed.",
    seatFree: "There’s a seat for you.",
    join: "Join the game",
    cancel: "Cancel the invitation",
    cancelled: (who: Who) => `${subject(who)} cancelled the invitation.`,
    again: "Invite again",
    someoneElse: "Free the seat and invite again",
    confirmFreeSeat: (name: string) =>
      `${name} loses the seat. Whoever joins next by the same link takes it over, with its score.`,
  },

  claim: {
    offer: "Continue on another device",
    warning: "Keep this link to yourself: whoever opens it can take your seat. It works once.",
    link: "Private link to your seat",
    title: "Continue on this device?",
    explanation: "Your seat moves to this browser. The other one will only be able to watch.",
    confirm: "Move my seat here",
    moved: "Your seat has moved to another browser, so this one is watching.",
  },

  farewell: {
    title: (name: string) => `Goodbye ${name}, thanks for playing!`,
    over: "The players have stopped.",
    stopped: (who: Who) => `${subject(who)} stopped. The counters are kept if you play again.`,
    ofAll: { games: "won, of all games", rounds: "won, of all rounds" },
    ofDecided: "won, leaving out ties",
  },

  tictactoe: {
    variants: { classic: "3 × 3", cube: "4 × 4 × 4 cube" },
    rules: {
      classic: "Three of your marks in a row, column or diagonal win. A full board without a line is a draw.",
      cube: "Four layers stack into a cube. Four in a row wins, along any of its 76 lines: in a layer, straight down through the layers, or slanting across them.",
    },
    keys: "Tap a cell, use the arrow keys and Enter, or type its numbers, counting from 0.",
    cells: [
      "top left",
      "top middle",
      "top right",
      "middle left",
      "centre",
      "middle right",
      "bottom left",
      "bottom middle",
      "bottom right",
    ],
    place,
    board: "Board",
    layer: (layer: number) => `Layer ${layer}`,
    empty: "empty",
    typeMove: { classic: "Row and column: 0 1", cube: "Layer, row, column" },
    played: (who: Who, cell: string) => `${subject(who)} played ${cell}.`,
    toMove: (who: Who, mark: string) => (who ? `${who} to play ${mark}.` : `Your turn (${mark}).`),
    winningLine: (cells: string[]) => `The line: ${cells.join(", ")}.`,
    draw: "It’s a draw.",
    undone: "Move taken back.",
    undo: "Undo",
    hint: "Hint",
    review: "Review",
  },

  coach: {
    name: "The coach",
    summary: "Explore any tic-tac-toe position, and see why the best move is best.",
    results: { win: "win", draw: "draw", loss: "loss", unknown: "unknown" },
    key: (mark: string) =>
      `Each free cell shows how the game ends for ${mark} after that move, if both then play their best. Tap one to try it.`,
    cubeKey: "On the cube, the coach only claims what it can prove by forcing threats. A question mark means unknown.",
    toMove: (mark: string) => `${mark} to move.`,
    advice: (cell: string, motive: string) => `Try ${cell}: ${motive}`,
    motives: {
      wins: "it wins by completing a line.",
      blocks: "it blocks the other side’s line.",
      forks: "it forks, with two threats at once.",
      forces: "it starts a forced win.",
      stopsFork: "it stops a fork.",
      holds: "it keeps the draw, with the best chance of more.",
      resists: "the game is lost against best play, but this fights on.",
      builds: "it is the strongest cell that looks safe.",
    },
    forcingWin: (cells: string[]) => `The forced win, with each reply: ${cells.join(", ")}.`,
    mistake: (number: number, mark: string, cell: string) => `Move ${number} lost the game: ${mark} played ${cell}.`,
    wouldHold: (cells: string[]) => `${capitalise(format.any(cells))} would have held.`,
    mightHold: (cells: string[]) => `After ${format.any(cells)}, the coach finds no forced loss.`,
    showMistake: "Show that position",
    moves: "Moves",
    noMoves: "No moves yet.",
    start: "Start",
    back: "Back",
    forward: "Forward",
    end: "End",
  },

  weapons: { rock: "rock", paper: "paper", scissors: "scissors", well: "well", lizard: "lizard", spock: "Spock" },

  /** What may be typed for each weapon, whole or just its start. */
  weaponWords: {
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
    noRounds: "No rounds yet",
    results: { loses: "lost", same: "tied", beats: "won" },
  },

  /** The computer speaks. */
  thinking: {
    title: "What I expected you to throw",
    notYet: "Throw, and see what I expected",
    expected: (weapon: string, chance: string) => `I expected ${weapon}, ${chance}.`,
    guess: "I was only guessing.",
    hunch: "It was just a hunch.",
    crowd: "People often throw it here.",
    mirror: "I thought you had spotted my own pattern.",
    habit: (after: string[], did: string, times: number, outOf: number) =>
      `${after.length > 0 ? `After ${format.all(after)} you` : "You"} ${did} ${format.count(times, { one: "time", other: "times" })} out of ${format.number(outOf)}.`,
    echo: (length: number, weapon: string) => `I had seen those ${rounds(length)} before, and then came ${weapon}.`,
    broken: "This time I expected something else.",
    clues: {
      own: (weapons: string[]) => `your ${weapons.join(" then ")}`,
      other: (weapon: string) => `my ${weapon}`,
      result: { loses: "a loss", same: "a tie", beats: "a win" },
    },
    did: {
      weapon: (weapon: string) => `played ${weapon}`,
      change: {
        loses: "chose what loses to your last throw",
        same: "repeated your throw",
        beats: "chose what beats your last throw",
      },
      answer: {
        loses: "chose what loses to my last throw",
        same: "copied my last throw",
        beats: "chose what beats my last throw",
      },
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

  chart: {
    summary: (count: number, end: number, high: number, low: number) =>
      `Wins less losses over ${rounds(count)}: ${format.signed(end)} at the end, ${format.signed(high)} at the highest, ${format.signed(low)} at the lowest.`,
    rounds,
  },

  lab: {
    name: "The strategy lab",
    summary: "Is any rock-paper-scissors strategy better than another? Let them fight it out.",
    answer:
      "Nothing beats an even random mix of the classic throws in the long run, and that mix beats nothing. Every other strategy has a habit: it wins against some opponents, and can be beaten by one that spots it.",
    headToHead: "Head to head",
    first: "First strategy",
    second: "Second strategy",
    rounds: "Rounds",
    seed: "Seed",
    run: "Run the match",
    running: "Running…",
    versus: (a: string, b: string) => `${a} against ${b}`,
    conditions: (count: number, variant: string, seed: number) => `${rounds(count)} · ${variant} · seed ${seed}`,
    winsOf: (name: string) => `${name} wins`,
    ties: "Ties",
    lead: (name: string) => `Running score of ${name}`,
    level: "They finished level: nothing to choose between them here.",
    leads: (name: string, lead: number) => `${name} leads by ${rounds(lead)}.`,
    verdicts: {
      luck: "That could easily be luck.",
      likely: "That is probably more than luck, but try another seed or more rounds.",
      real: "That is more than luck.",
    },
    usualLead: (lead: number) =>
      `Between equals, the lead stays within ${format.number(lead)} in about 19 such matches out of 20.`,
    download: "Download the rounds (CSV)",
    nextSeed: "Try the next seed",
    roundRobin: "Round robin",
    runAll: "Run the round robin",
    progress: (done: number, total: number) => `${done} of ${total} matches played`,
    key: "Everyone against everyone, best first. Each cell is the row’s win % less its loss % against that column, and leads to their match.",
    strategy: "Strategy",
    mean: "Mean",
    strategiesTitle: "The strategies",
    strategies: {
      random: { name: "Random", note: "Gives every weapon the same chance." },
      "always-rock": { name: "Always rock", note: "Good old rock, every time." },
      cycle: { name: "Cycle", note: "Goes through the weapons in order, again and again." },
      "never-repeat": { name: "Never repeat", note: "Throws anything but its own last throw." },
      "copy-last": { name: "Copy last", note: "Throws what the opponent threw last." },
      "beat-last": { name: "Beat last", note: "Throws what would have beaten the opponent’s last throw." },
      "win-stay-lose-shift": {
        name: "Win-stay, lose-shift",
        note: "Repeats a winning throw; otherwise moves on to the next weapon.",
      },
      "beat-most-frequent": {
        name: "Beat most frequent",
        note: "Counters the opponent’s commonest throw of the last 300 rounds.",
      },
      casual: { name: "Casual", note: "Predicts the opponent’s next throw from their last." },
      expert: { name: "Expert", note: "Tracks dozens of habits at once, and trusts those that keep winning." },
    },
  },

  refusals: {
    link_cut_short: "This link has been cut short. Ask for it again, or copy the whole of it.",
    cookies_needed:
      "Recess needs cookies to remember your seat. Allow them, or open this page in your usual browser, and try again.",
    seat_in_use: "Only the host can free a seat, before the first move or while the friend is away.",
    no_such_room:
      "There’s no room at this link. Rooms are tidied away after 90 days without play, but a new game is one tap away.",
    no_such_page: "There’s no page at this address.",
    not_your_seat: "You’re watching this game. Only its players can do that.",
    spent_token: "That link has been used, or is incomplete. Get a new one from the device that has the seat.",
    foreign_origin: "That request came from another site, so it was not carried out.",
    stale_turn: "The game had already moved on, so that was not played.",
    not_your_turn: "It’s not your turn yet.",
    already_thrown: "You’ve already thrown, and it can’t be changed.",
    not_playing: "No game is under way right now.",
    cannot_resign: "There’s no resigning in this game, but you can stop.",
    not_over: "This game isn’t over yet.",
    room_full: "Both seats are taken, but you’re welcome to watch.",
    already_seated: "You already have the other seat in this room.",
    too_many_sockets: "This room has all the live viewers it can take. Refresh its page to follow the game.",
    nothing_to_undo: "There’s no move that you can take back.",
    game_over: "The game was already over.",
    unreadable_body: "Send the fields as a form, or as a JSON object.",
    not_a_socket: "This address is for WebSocket connections.",
    length_required: "A request with a body needs a Content-Length header.",
    too_fast: "That’s a lot at once. Please wait a minute, then try again.",
    unavailable: "We can’t reach the game just now. Please try again in a moment.",
    newer_format:
      "This room was saved by a newer version of Recess. It is safe, and will open once the site is updated.",
    run_cut_off: "That run was cut off before it finished. Please try again, perhaps with fewer rounds.",
  },

  /** What errors call each field, where its own name would not do. */
  fields: {} as Partial<Record<string, string>>,

  mistakes: {
    notTogether: (field: string, other: string) => `Choose “${field}” or “${other}”, not both.`,
    unreadableCell: (dimensions: number): string =>
      dimensions === 3
        ? "Type the layer, the row and the column, like 0 1 2."
        : "Type the row and then the column, like 0 1.",
    outOfRange: (dimensions: number, last: number) =>
      `${dimensions === 3 ? "Layers, rows" : "Rows"} and columns run from 0 to ${last}.`,
    cellTaken: (at: number[]) => `${capitalise(place(at))} is already taken.`,
    unreadableThrow: (options: string[]) => `That’s not a throw here. Try ${format.any(options)}.`,
    ambiguousThrow: (options: string[]) => `Did you mean ${format.any(options)}?`,
    notAChoice: (field: string, choices: readonly string[]) => `“${field}” must be ${format.any(choices)}.`,
    notANumber: (field: string, min: number, max: number) =>
      `“${field}” must be a whole number from ${format.number(min)} to ${format.number(max)}.`,
    notText: (field: string) => `“${field}” must be text or a number.`,
    nameTooLong: (max: number) => `A name can have up to ${max} characters.`,
    tooLarge: (max: number) => `That request is too large. The limit is ${format.number(max)} bytes.`,
    illegalList: (number: number, text: string, cause: string) =>
      `Move ${number} (“${text}”) can’t be played. ${cause}`,
  },
};
