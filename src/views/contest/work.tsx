import type { Child, FC } from "hono/jsx";
import type { Version, Work } from "../../engine/contest/versions";
import type { GameId } from "../../engine/games";
import type { Messages } from "../../i18n/messages";

// The parts of the workshop that keep a pupil's work.

const GLIMPSE_LINES = 2;
const GLIMPSE_WIDTH = 80;

/** Whose workshop it is, in a class. */
export interface WorkshopPlayer {
  id: number;
  classCode: string;
  /** The tournament's. */
  path: string;
  game: GameId;
  work: Work;
  /** By the server's clock, when the page was made. */
  now: number;
}

/** Where the text in the editor is. */
export type SaveStatus = "saved" | keyof Messages["work"]["saveStatus"];

interface Props {
  t: Messages;
  player?: WorkshopPlayer;
}

export const WorkStatus: FC<Props> = ({ player }) => (
  <div id="work-status">
    {player && <p id="hand-in-status" role="status" />}
    <p id="save-status" />
    <p id="work-warning" class="alert" role="alert" />
  </div>
);

/** It names its player and game, since the browser or the class may have gone on to another. */
export const HandIn: FC<Props> = ({ t, player }) =>
  player ? (
    <>
      <input type="hidden" name="player" value={player.id} />
      <input type="hidden" name="game" value={player.game} />
      <button type="submit" id="hand-in" class="button">
        {t.work.handIn}
      </button>
    </>
  ) : null;

export const WorkMenu: FC<Props> = ({ t: { work: words }, player }) => {
  const button = (id: string, label: string): Child => (
    <button type="button" id={id} class="button scripted">
      {label}
    </button>
  );
  return (
    <>
      <div class="actions">
        {button("start-again", words.startAgain)}
        {button("open-file", words.openFile)}
        {button("save-file", words.saveFile)}
        <input type="file" id="file" accept=".py,.txt" hidden />
      </div>
      {!player && <small>{words.onlyInBrowser}</small>}
      <div id="versions" />
    </>
  );
};

/** The lines of code that the version before did not have, or else the last ones. */
export function glimpseOf(source: string, before = source): string {
  const codeOf = (text: string): string[] =>
    text
      .split("\n")
      .map((line) => line.trim().slice(0, GLIMPSE_WIDTH))
      .filter((line) => line !== "");
  const known = new Set(codeOf(before));
  const added = codeOf(source).filter((line) => !known.has(line));
  const addedCode = added.filter((line) => !line.startsWith("#"));
  const lines = [addedCode, added, codeOf(source).slice(-GLIMPSE_LINES)].find(({ length }) => length > 0) ?? [];
  return lines.slice(0, GLIMPSE_LINES).join("\n");
}

interface ListProps {
  t: Messages;
  versions: Version[];
  timeOf: (at: number) => string;
  /** What else there is to say of a version, such as that it is handed in. */
  notesOn: (version: Version) => (string | false)[];
}

export const VersionList: FC<ListProps> = ({ t: { work: words }, versions, timeOf, notesOn }) => (
  <>
    <h2>{words.versions}</h2>
    {versions.length === 0 && <small>{words.noVersions}</small>}
    <ol>
      {versions.map((version, index) => {
        const { id, at, source, test } = version;
        const notes = [...notesOn(version), test && (test === "ran" ? words.ran : words.failed)];
        return (
          <li>
            <button type="button" id={`version-${id}`} value={id}>
              <b>{timeOf(at)}</b> <small>{notes.filter(Boolean).join(" · ")}</small>
              <code dir="ltr">{glimpseOf(source, versions[index + 1]?.source) || words.empty}</code>
            </button>
          </li>
        );
      })}
    </ol>
  </>
);

/** In place of the workshop, when its player has gone from this browser before everything was sent. */
export const WorkLeftBehind: FC<{ t: Messages; isStored: boolean; path: string }> = ({ t, isStored, path }) => (
  <div id="left-behind" class="card stack" role="alert">
    <p>{isStored ? t.work.leftBehind : t.work.leftInTab}</p>
    <a class="button" href={path}>
      {t.work.goOn}
    </a>
  </div>
);
