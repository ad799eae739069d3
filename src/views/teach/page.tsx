import type { Child, FC } from "hono/jsx";
import type { TournamentView } from "../../engine/class/view";
import type { Fields } from "../../engine/fields";
import type { ButtonNames } from "../../i18n/languages/en/teacher";
import type { Messages } from "../../i18n/messages";
import { SeatButton } from "../parts/forms";
import type { Page } from "../parts/layout";
import { tournamentPath } from "../paths";

type LessonId = keyof Messages["teach"]["lessons"];

const SETTINGS: Record<LessonId, Fields> = {
  one: { game: "rps", mode: "arena", minutes: "7" },
  two: { game: "rps", mode: "programs" },
  three: { game: "tictactoe", mode: "programs" },
  homework: { game: "rps", mode: "programs" },
};
const LESSON_IDS = Object.keys(SETTINGS) as LessonId[];

/** `hosted` has the latest tournament of each of the visitor's classes. With none chosen, a lesson opens a new class. */
export function teachPage(t: Messages, hosted: TournamentView[], chosen?: TournamentView): Page {
  const { teach: words } = t;
  const pathFor = (view?: TournamentView): string => `/teach?class=${view?.classCode ?? "new"}`;
  const content = (
    <div class="teach">
      <h1>{words.title}</h1>
      <p>{words.intro}</p>
      {hosted.length > 0 && (
        <nav aria-label={words.whichClass}>
          <b>{words.whichClass}</b>
          {[...hosted, undefined].map((view) => (
            <a class="button" href={pathFor(view)} aria-current={view === chosen ? "true" : undefined}>
              {view ? `${view.classCode} · ${titleOf(t, view)}` : words.newClass}
            </a>
          ))}
        </nav>
      )}
      <nav aria-label={words.title}>
        {LESSON_IDS.map((id) => (
          <a href={`#${id}`}>{words.lessons[id].name}</a>
        ))}
      </nav>
      {LESSON_IDS.map((id) => (
        <Lesson t={t} id={id} current={chosen} />
      ))}
    </div>
  );
  return { title: words.title, path: hosted.length > 0 ? pathFor(chosen) : "/teach", content, styles: ["teach"] };
}

const titleOf = (t: Messages, { settings }: TournamentView): string =>
  t.format.isolate(settings.title ?? t.tournament.name);

interface LessonProps {
  t: Messages;
  id: LessonId;
  /** The latest tournament of the class that the lesson is for. */
  current?: TournamentView;
}

const Lesson: FC<LessonProps> = ({ t, id, current }) => {
  const { name, title, about, steps } = t.teach.lessons[id];
  return (
    <section id={id} class="card">
      <h2>
        <small>{name}</small> {title}
      </h2>
      <p>{about}</p>
      <OpenLesson t={t} id={id} current={current} />
      <table>
        <tr>
          {t.teach.columns.map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
        {steps(buttonNames(t)).map(([when, action, question]) => (
          <tr>
            <th scope="row">{when}</th>
            <td>{withBold(action)}</td>
            <td>{question}</td>
          </tr>
        ))}
      </table>
    </section>
  );
};

const OpenLesson: FC<LessonProps> = ({ t, id, current }) => {
  const { title, open } = t.teach.lessons[id];
  const isHomework = id === "homework";
  const setTask = current?.phase === "waiting" ? current.settings.task : null;
  // A waiting tournament becomes this lesson, unless it is homework that has yet to be played.
  const isFree = !current || current.phase === "over" || (current.phase === "waiting" && (isHomework || !setTask));
  if (!isFree)
    return (
      <a class="button" href={tournamentPath(current.code)}>
        {t.teach.finishFirst(titleOf(t, current))}
      </a>
    );
  const action = current?.phase === "over" ? "again" : "settings";
  return (
    <SeatButton
      id={`open-${id}`}
      class="fields"
      url={current ? `${tournamentPath(current.code)}/${action}` : "/tournaments"}
      fields={{ ...SETTINGS[id], variant: "classic", title }}
      label={current ? t.teach.inClass(open, current.classCode) : open}
    >
      {isHomework && (
        <label class="field">
          {t.teach.taskLabel}
          <textarea name="task" dir="auto" maxlength={500} required>
            {setTask ?? t.teach.task}
          </textarea>
        </label>
      )}
    </SeatButton>
  );
};

/** The plans take each name from the screen that shows it, so that the two cannot differ. */
function buttonNames(t: Messages): ButtonNames {
  const names: ButtonNames = {
    lock: t.tournament.lock,
    unlock: t.tournament.unlock,
    start: t.tournament.start,
    nextGame: t.tournament.nextGame,
    pause: t.tournament.pause,
    again: t.tournament.again,
    everyone: t.tournament.everyone,
    toPrevious: t.tournament.toPrevious,
    test: t.workshop.test,
    playAgainst: t.workshop.playAgainst,
    classPlayed: t.summary.title,
    challenge: t.challenge.start,
    lab: t.lab.name,
    random: t.lab.strategies.random.name,
    coach: t.coach.name,
    hint: t.board.hint,
    proof: t.workshop.opponents.everyReply.name,
    handIn: t.work.handIn,
    more: t.site.more,
    versions: t.work.versions,
    needsHelp: t.marks.showDetails(0),
    watch: t.contest.watch,
    classList: t.classList.link,
  };
  return Object.fromEntries(Object.entries(names).map(([key, name]) => [key, `*${name}*`])) as ButtonNames;
}

/** `buttonNames` puts each name between asterisks. */
const withBold = (text: string): Child => text.split("*").map((part, index) => (index % 2 ? <b>{part}</b> : part));
