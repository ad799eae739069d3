import type { FC } from "hono/jsx";
import type { Opponent } from "../engine/game";
import { type GameId, gameOf } from "../engine/games";
import type { Settings } from "../engine/room/settings";
import { LANGUAGE_CODES, type Messages } from "../i18n/messages";
import { Alert } from "./fields";
import { Greeting, NameNote } from "./greeting";
import { Icon } from "./icon";
import type { Page } from "./layout";
import { NewGame } from "./new-game";
import { hostName, isolate, type Reader } from "./reader";
import { roomPath } from "./room/context";
import { screenOf } from "./screens";

export interface RecentRoom {
  id: string;
  settings: Settings;
  minutesAgo: number;
}

export interface Lobby {
  /** The visitor's last choice of options in each game. */
  choices: Settings[];
  recent: RecentRoom[];
  message?: string;
  /** A name that was refused, and the page that it was sent from. */
  typedName?: string;
  back?: string;
}

export function lobbyPage(reader: Reader, { choices, recent, message, typedName, back = "/lobby" }: Lobby): Page {
  const { t } = reader;
  const name = isolate(hostName(reader, reader.name));
  const content = (
    <div class="lobby">
      <Greeting reader={reader} welcome={t.greeting.lobby(name)} name={name} path={back} typedName={typedName} />
      <Alert message={message} />
      <div class="columns">
        {choices.map((settings) => (
          <NewGame t={t} settings={settings} />
        ))}
      </div>
      {recent.length > 0 && <RecentRooms t={t} rooms={recent} />}
      <h2>{t.lobby.learn}</h2>
      <ul class="columns">
        <Tile href="/lab" icon="lab" title={t.lab.name} note={t.lab.summary} />
        <Tile href="/analysis" icon="coach" title={t.coach.name} note={t.coach.summary} />
      </ul>
      <NameNote reader={reader} />
    </div>
  );
  return { title: "Recess", path: "/lobby", content };
}

export interface LobbyJson {
  name: string;
  lang: string;
  languages: string[];
  games: { game: GameId; name: string; rules: string; variants: readonly string[]; opponents: readonly Opponent[] }[];
  rooms: { id: string; game: GameId; variant: string; opponent: Opponent }[];
}

export function lobbyJson(reader: Reader, { choices, recent }: Lobby): LobbyJson {
  const { t } = reader;
  return {
    name: hostName(reader, reader.name),
    lang: t.code,
    languages: LANGUAGE_CODES,
    games: choices.map(({ game }) => ({
      game,
      ...t.games[game],
      variants: gameOf(game).variants,
      opponents: gameOf(game).opponents,
    })),
    rooms: recent.map(
      ({
        id,
        settings: {
          game,
          options: { variant },
          opponent,
        },
      }) => ({ id, game, variant, opponent }),
    ),
  };
}

const RecentRooms: FC<{ t: Messages; rooms: RecentRoom[] }> = ({ t, rooms }) => (
  <>
    <h2>{t.lobby.recent}</h2>
    <ul class="columns">
      {rooms.map(
        ({
          id,
          settings: {
            game,
            options: { variant },
            opponent,
          },
          minutesAgo,
        }) => (
          <Tile
            href={roomPath(id)}
            icon={game}
            title={t.games[game].name}
            note={`${t.opponents[opponent]} · ${screenOf(game).variantNames(t)[variant]} · ${t.format.ago(minutesAgo)}`}
          />
        ),
      )}
    </ul>
  </>
);

const Tile: FC<{ href: string; icon: string; title: string; note: string }> = ({ href, icon, title, note }) => (
  <li>
    <a class="card tile" href={href}>
      <Icon name={icon} />
      <b>{title}</b> <small>{note}</small>
    </a>
  </li>
);
