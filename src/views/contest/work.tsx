import type { Child, FC } from "hono/jsx";
import type { Work } from "../../engine/contest/work";
import type { Messages } from "../../i18n/messages";

// The parts of the workshop that keep a pupil's work.

/** Whose workshop it is, in a contest. */
export interface WorkshopPlayer {
  id: number;
  classCode: string;
  /** The tournament's. */
  path: string;
  work: Work;
}

interface Props {
  t: Messages;
  player?: WorkshopPlayer;
}

export const WorkStatus: FC<Props> = ({ player }) => (player ? <p id="hand-in-status" role="status" /> : null);

export const HandIn: FC<Props> = ({ t, player }) =>
  player ? (
    <button type="submit" id="hand-in" class="button">
      {t.work.handIn}
    </button>
  ) : null;

export const WorkMenu: FC<Props> = ({ t: { work: words }, player }) => {
  const button = (id: string, label: string): Child => (
    <button type="button" id={id} class="button scripted">
      {label}
    </button>
  );
  return (
    <div class="actions">
      {button("start-again", words.startAgain)}
      {button("earlier-draft", words.earlierDraft)}
      {player && [button("bring-back", words.bringBack), button("bring-in", words.bringIn)]}
      {button("open-file", words.openFile)}
      {button("save-file", words.saveFile)}
      <input type="file" id="file" accept=".py,.txt" hidden />
    </div>
  );
};
