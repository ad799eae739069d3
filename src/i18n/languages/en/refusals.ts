import { capitalise } from "../../formats";
import { format, place } from "./grammar";

export default {
  refusals: {
    no_such_tournament:
      "There’s no class with that code. Check it against the screen. A class goes after half a year without use, or when its host deletes it.",
    not_the_host: "Only the host can do that. The host’s private link moves hosting to another browser.",
    not_a_player: "You’re not in this tournament. Join it first.",
    name_needed: "Give a name to play under.",
    name_taken: "That name is taken. If it’s you, use your token, or ask the host. If not, choose another name.",
    no_such_player: "Choose one of the players.",
    already_started: "This tournament has already started, but you’re welcome to watch.",
    too_few_players: "It takes at least two players to start.",
    tournament_over: "This tournament is over.",
    decided_by_tournament: "The tournament decides who plays next.",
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
    stale_turn: "The game had already moved on, so nothing was done. Have a look, and try again if you still want to.",
    not_your_turn: "It’s not your turn yet.",
    already_thrown: "You’ve already thrown, and it can’t be changed.",
    not_playing: "No game is under way right now.",
    cannot_resign: "There’s no resigning in this game, but you can stop.",
    not_over: "It isn’t over yet.",
    room_full: "Both seats are taken, but you’re welcome to watch.",
    already_seated: "You already have the other seat in this room.",
    too_many_sockets: "This room has all the live viewers it can take. Refresh its page to follow the game.",
    nothing_to_undo: "There’s no move that you can take back.",
    game_over: "The game was already over.",
    unreadable_body: "Send the fields as a form, or as a JSON object.",
    headers_too_long: "That request’s headers are too long.",
    not_a_socket: "This address is for WebSocket connections.",
    length_required: "A request with a body needs a Content-Length header.",
    too_fast: "That’s a lot at once. Please wait a minute, then try again.",
    unavailable: "We can’t reach the game just now. Please try again in a moment.",
    newer_format:
      "This room was saved by a newer version of Recess. It is safe, and will open once the site is updated.",
    run_cut_off: "That run was cut off before it finished. Please try again, perhaps with fewer rounds.",
    locked: "The host has locked this tournament, but you’re welcome to watch.",
    too_few_programs: "It takes at least two programs that have been handed in.",
    not_a_contest: "No contest of programs is taking that here.",
    program_needed: "The program is empty. Write one, then hand it in.",
    unreadable_results: "Those results can’t be read. Reload the host’s page to play the contest again.",
    wrong_token: "Nobody here has that token. Check it, or ask the host to change your device.",
    token_for_code:
      "That is a token. Type the class’s code here first: it has six characters. The next page takes your token.",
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
    notFourRules: (field: string) => `“${field}” must be four rules, like rules.rock.my-last.beat-their-last.random.`,
    notText: (field: string) => `“${field}” must be text or a number.`,
    tournamentFull: (max: number) => `This tournament is full: it has ${max} players. You’re welcome to watch.`,
    nameTooLong: (max: number) => `A name can have up to ${max} characters.`,
    tooLarge: (max: number) => `That request is too large. The limit is ${format.number(max)} bytes.`,
    illegalList: (number: number, text: string, cause: string) =>
      `Move ${number} (“${text}”) can’t be played. ${cause}`,
    tooLong: (field: string, max: number) => `“${field}” can have up to ${format.number(max)} characters.`,
    otherWeapons: (field: string) =>
      `“${field}” has a throw that isn’t among these weapons. Choose another throw, or other weapons.`,
  },
};
