import { getCookie } from "hono/cookie";
import { decodeBase64, encodeBase64 } from "hono/utils/encode";
import { LEVELS } from "../../engine/game";
import { GAME_IDS, gameOf } from "../../engine/games";
import { shorten, tidyName } from "../../engine/names";
import { isSecret } from "../../engine/random";
import { isRefusal } from "../../engine/refusal";
import { type Achievement, achievementOf, cardVariantsOf, marginOver, scoresOf } from "../../engine/room/levels";
import { parseSettings } from "../../engine/room/settings";
import type { Pair } from "../../engine/seats";
import { screenOf } from "../../views/games";
import type { RecentRoom } from "../../views/lobby/page";
import { ROOM_STATES } from "../../views/lobby/page";
import type { RoomContext } from "../../views/play/context";
import { shownTally } from "../../views/room/scoreboard";
import type { AppContext } from "./context";
import { remember } from "./cookies";

// What a visitor has played is kept in their cookies, so that the lobby needs no row.

const ROOMS = "recess_rooms";
const LEVELS_BEATEN = "recess_levels";
const BEST = "recess_best";

const RECENT_ROOMS = 10;

export interface History {
  recent: RecentRoom[];
  achievements: Achievement[];
  /** Rounds won and lost in the best challenge. */
  best: Pair<number> | null;
}

function entriesOf(c: AppContext, cookie: string): string[] {
  return (getCookie(c, cookie) ?? "").split("_").filter(Boolean);
}

function currentMinute(): number {
  return Math.floor(Date.now() / 60_000);
}

function parseScore(text = ""): Pair<number> | null {
  const found = /^(\d{1,9})-(\d{1,9})$/.exec(text);
  return found && [Number(found[1]), Number(found[2])];
}

/**
 * `id.game.variant.opponent.minute.score.name.options.state`, with the name in base64, and the values of the game's
 * options joined by `-`. Earlier releases wrote only the first five or seven parts.
 */
function parseRoomEntry(entry: string): RecentRoom[] {
  const [id, game, variant, opponent, minute, score, name = "", values, state] = entry.split(".");
  const plain = parseSettings({ game, variant, opponent });
  const fields = isRefusal(plain) ? [] : Object.keys(gameOf(plain.game).optionFields(plain.options));
  const options = Object.fromEntries(values?.split("-").map((value, index) => [fields[index], value]) ?? []);
  const settings = parseSettings({ ...options, game, variant, opponent });
  if (!isSecret(id) || isRefusal(settings) || !/^\d{1,9}$/.test(minute)) return [];
  const friend = /^([a-z\d+/]{4})*([a-z\d+/]{2}==|[a-z\d+/]{3}=)?$/i.test(name)
    ? tidyName(new TextDecoder().decode(decodeBase64(name)))
    : null;
  return [
    {
      id,
      settings,
      minutesAgo: currentMinute() - Number(minute),
      score: parseScore(score),
      friend,
      state: ROOM_STATES.find((each) => each === state),
    },
  ];
}

function roomEntry({ room, names, sides }: RoomContext, minute: number | string): string {
  const { game, options, opponent } = room.settings;
  const { wins, played } = shownTally(room).tally;
  const values = Object.values(gameOf(game).optionFields(options)).join("-");
  const hasBegun = gameOf(game).isEndless?.(options) ? played > 0 : screenOf(game).isUnderWay(room.play);
  const isUnderWay = room.status === "playing" && (opponent === "friend" || hasBegun);
  const state: RecentRoom["state"] = room.status === "waiting" ? "invited" : isUnderWay ? "waiting" : undefined;
  const name = opponent === "friend" && !room.hasFreeSeat ? names[sides[1]] : "";
  // Ten entries have to fit in one cookie.
  const short = shorten(name, 24, 40);
  const encoded = encodeBase64(new TextEncoder().encode(short === name ? name : `${short}…`).buffer as ArrayBuffer);
  return [
    room.id,
    game,
    options.variant,
    opponent,
    minute,
    `${wins[sides[0]]}-${wins[sides[1]]}`,
    encoded,
    values,
    state,
  ].join(".");
}

/** With rooms that have just been read, whose entries a friend may have outdated. One whose seat has gone is dropped. */
export function historyOf(c: AppContext, justRead: RoomContext[] = []): History {
  const rooms = entriesOf(c, ROOMS).slice(0, RECENT_ROOMS);
  const current = rooms.flatMap((entry) => {
    const context = justRead.find(({ room }) => entry.startsWith(room.id));
    return !context ? entry : context.room.you === null ? [] : roomEntry(context, entry.split(".")[4]);
  });
  if (String(current) !== String(rooms)) remember(c, ROOMS, current.join("_"));
  return {
    recent: current.flatMap(parseRoomEntry),
    achievements: achievementsOf(c),
    best: parseScore(getCookie(c, BEST)),
  };
}

function spellAchievement({ game, level, kind, variant }: Achievement): string {
  return [game, level, kind, variant].filter(Boolean).join(".");
}

/** A win comes before a draw against the same level. */
const ALL_ACHIEVEMENTS = GAME_IDS.flatMap((game) =>
  cardVariantsOf(game).flatMap((variant) =>
    LEVELS.flatMap((level) =>
      (["beaten", "held"] as const).map((kind): Achievement => ({ game, variant, level, kind })),
    ),
  ),
);

function achievementsOf(c: AppContext): Achievement[] {
  const entries = entriesOf(c, LEVELS_BEATEN);
  return ALL_ACHIEVEMENTS.filter((achievement) => entries.includes(spellAchievement(achievement)));
}

/** Notes a room in which the visitor has just acted. */
export function rememberPlay(c: AppContext, context: RoomContext): void {
  const { room } = context;
  const entries = entriesOf(c, ROOMS);
  const entry = roomEntry(context, currentMinute());
  const others = entries.filter((other) => !other.startsWith(room.id));
  if (entry !== entries[0]) remember(c, ROOMS, [entry, ...others].slice(0, RECENT_ROOMS).join("_"));

  const achievement = achievementOf(room);
  if (achievement)
    remember(c, LEVELS_BEATEN, [...new Set([...achievementsOf(c), achievement].map(spellAchievement))].join("_"));

  const score = room.result && scoresOf(room).at(-1);
  const best = score && parseScore(getCookie(c, BEST));
  if (score && (!best || marginOver(score, best) > 0)) remember(c, BEST, score.join("-"));
}
