import type { FC } from "hono/jsx";
import type { TournamentView } from "../../engine/class/view";
import type { Opponent } from "../../engine/game";
import { type GameId, gameOf } from "../../engine/games";
import { type Achievement, cardVariantsOf } from "../../engine/room/levels";
import { isChallenge, type Settings } from "../../engine/room/settings";
import type { Pair } from "../../engine/seats";
import { LANGUAGE_CODES, type Messages } from "../../i18n/messages";
import { ChallengeCard } from "../challenge/page";
import { gameInWords } from "../games";
import { Alert, type FormError } from "../parts/forms";
import { Greeting, NameNote } from "../parts/greeting";
import { Icon } from "../parts/icon";
import type { Page } from "../parts/layout";
import { hostName, type PageContext } from "../parts/page-context";
import { withWholeScores } from "../parts/score";
import { roomPath, tournamentPath } from "../paths";
import { type SettingsJson, settingsJson } from "../room/json";
import { CodeForm, TournamentCard } from "../tournament/lobby";
import { NewGame } from "./new-game";

export const ROOM_STATES = ["invited", "waiting"] as const;

export interface RecentRoom {
  id: string;
  settings: Settings;
  minutesAgo: number;
  /** The visitor's wins and losses, and who they are playing, where the cookie says. */
  score: Pair<number> | null;
  friend: string | null;
  /** Whether an invitation is open, or a game is waiting to be played on. */
  state?: (typeof ROOM_STATES)[number];
}

export interface Lobby {
  /** The visitor's last choice of options in each game. */
  choices: Settings[];
  recent: RecentRoom[];
  achievements: Achievement[];
  best: Pair<number> | null;
  message?: string;
  /** A name that was refused, and the page that it was sent from. */
  typedName?: string;
  back?: string;
  /** The latest of each class that the visitor hosts or plays in. */
  tournaments: TournamentView[];
  /** A new tournament that was refused. */
  hosting?: FormError;
}

const ROOMS_SHOWN = 3;

/** The latest rooms in which a game or a friend may be waiting. */
export function roomsToGoOn(recent: RecentRoom[]): RecentRoom[] {
  return recent.filter(({ state, settings }) => state || settings.opponent === "friend").slice(0, ROOMS_SHOWN);
}

export function lobbyPage(pageContext: PageContext, lobby: Lobby): Page {
  const { choices, recent, achievements, best, message, typedName, back = "/lobby" } = lobby;
  const { t } = pageContext;
  const name = t.format.isolate(hostName(pageContext, pageContext.name));
  const toGoOn = roomsToGoOn(recent);
  const content = (
    <div class="lobby">
      {lobby.tournaments.length > 0 && <OwnTournaments t={t} views={lobby.tournaments.slice(0, 1)} />}
      <Greeting
        pageContext={pageContext}
        welcome={t.greeting.lobby(name)}
        name={name}
        path={back}
        typedName={typedName}
      />
      <Alert message={message} />
      <a class="more" href="#code">
        {t.lobby.haveCode}
      </a>
      <ChallengeCard t={t} best={best} />
      <div class="columns games">
        {choices.map((settings) =>
          cardVariantsOf(settings.game).map((variant) => (
            <NewGame t={t} settings={settings} achievements={achievements} variant={variant} />
          )),
        )}
      </div>
      {toGoOn.length > 0 && <RecentRooms t={t} rooms={toGoOn} />}
      <section id="class" class="card">
        <h2>{t.lobby.forClass}</h2>
        <CodeForm t={t} />
        <TournamentCard t={t} error={lobby.hosting} />
        {lobby.tournaments.length > 1 && [
          <h3>{t.tournament.earlier}</h3>,
          <OwnTournaments t={t} views={lobby.tournaments.slice(1)} />,
        ]}
        <ul class="columns">
          <Tile href="/program" icon="program" title={t.contest.workshop} note={t.contest.workshopSummary} />
          <Tile href="/lab" icon="lab" title={t.lab.name} note={t.lab.summary} />
          <Tile href="/analysis" icon="coach" title={t.coach.name} note={t.coach.summary} />
        </ul>
      </section>
      <NameNote pageContext={pageContext} />
    </div>
  );
  return { title: "Recess", path: "/lobby", content };
}

export interface LobbyJson {
  name: string;
  lang: string;
  languages: string[];
  games: { game: GameId; name: string; rules: string; variants: readonly string[]; opponents: readonly Opponent[] }[];
  tournaments: { code: string; classCode: string; title: string | null; isHost: boolean }[];
  rooms: ({ id: string } & SettingsJson)[];
}

export function lobbyJson(pageContext: PageContext, { choices, recent, tournaments }: Lobby): LobbyJson {
  const { t } = pageContext;
  return {
    name: hostName(pageContext, pageContext.name),
    lang: t.code,
    languages: LANGUAGE_CODES,
    games: choices.map(({ game }) => {
      const { name, rules } = t.games[game];
      const { variants, opponents } = gameOf(game);
      return { game, name, rules, variants, opponents };
    }),
    tournaments: tournaments.map(({ code, classCode, settings, isHost }) => ({
      code,
      classCode,
      title: settings.title,
      isHost,
    })),
    rooms: recent.map(({ id, settings }) => ({ id, ...settingsJson(settings) })),
  };
}

const RecentRooms: FC<{ t: Messages; rooms: RecentRoom[] }> = ({ t, rooms }) => (
  <>
    <h2>{t.lobby.recent}</h2>
    <ul class="columns">
      {rooms.map(({ id, settings, minutesAgo, score, friend, state }) => {
        const opponent = friend === null ? t.opponents[settings.opponent] : t.lobby.with(friend);
        const note = [
          opponent,
          score && score[0] + score[1] > 0 && t.format.score(...score),
          state && t.lobby.states[state],
          t.format.ago(minutesAgo),
        ]
          .filter(Boolean)
          .join(" · ");
        return (
          <Tile
            href={roomPath(id)}
            icon={settings.game}
            title={isChallenge(settings) ? t.challenge.name(gameInWords(t, settings)) : gameInWords(t, settings)}
            note={note}
          />
        );
      })}
    </ul>
  </>
);

const OwnTournaments: FC<{ t: Messages; views: TournamentView[] }> = ({ t, views }) => (
  <ul class="columns own-tournaments">
    {views.map(({ code, classCode, settings, phase, isHost }) => (
      <Tile
        href={tournamentPath(code)}
        icon="trophy"
        title={t.tournament.backTo(settings.title && t.format.isolate(settings.title))}
        note={[classCode, t.tournament.roles[isHost ? "host" : "player"], t.tournament.phases[phase]].join(" · ")}
      />
    ))}
  </ul>
);

const Tile: FC<{ href: string; icon: string; title: string; note: string }> = ({ href, icon, title, note }) => (
  <li>
    <a class="card tile" href={href}>
      <Icon name={icon} />
      <b>{title}</b> <small>{withWholeScores(note)}</small>
    </a>
  </li>
);
