import type { Child, FC } from "hono/jsx";
import { programmingOf } from "../../engine/contest/games";
import type { Conditions } from "../../engine/contest/settings";
import { GAME_IDS } from "../../engine/games";
import type { Messages } from "../../i18n/messages";
import { GAME_STYLES, screenOf } from "../games";
import { Select } from "../parts/forms";
import { Icon } from "../parts/icon";
import type { Page } from "../parts/layout";
import { limitsInWords, taskInWords } from "./fault";
import { programScreenOf } from "./games";
import { HandIn, WorkMenu, WorkStatus, type WorkshopPlayer } from "./work";

interface WorkshopProps {
  t: Messages;
  conditions: Conditions;
  /** In a contest, the player's latest. Elsewhere, a program to open over the draft. */
  source?: string;
  player?: WorkshopPlayer;
  /** What the teacher has asked for. */
  task?: string;
  /** How the player's program did in the class's last contest. */
  lastResult?: Child;
}

/** `playingIn` is the code of a class that the visitor is in, whose own workshop they may have meant. */
export function workshopPage(props: WorkshopProps, playingIn?: string): Page {
  const { t, conditions } = props;
  const content = (
    <>
      <div id="workshop-head">
        <h1>{t.contest.workshop}</h1>
        {GAME_IDS.map((game) => (
          <a class="button" href={`/program?game=${game}`} aria-current={game === conditions.game ? "page" : undefined}>
            <Icon name={game} />
            <span>{t.games[game].name}</span>
          </a>
        ))}
      </div>
      {playingIn && (
        <p id="only-practice" class="alert">
          {t.marks.onlyPractice} <a href={`/t/${playingIn}`}>{t.marks.toClass}</a>
        </p>
      )}
      <Workshop {...props} />
    </>
  );
  return {
    title: t.contest.workshop,
    description: t.contest.workshopSummary,
    path: `/program?game=${conditions.game}&variant=${conditions.variant}`,
    content,
    styles: [...GAME_STYLES, "study", "contest"],
    program: "workshop",
  };
}

/** The browser code puts an editor in place of the text area, keeps the two the same, and fills in the other side. */
export const Workshop: FC<WorkshopProps> = ({ t, conditions, source, player, task, lastResult }) => {
  const handInUrl = player && `${player.path}/program`;
  const { workshop: words } = t;
  const { variants } = programmingOf(conditions.game);
  const button = (id: string, label: string, isPrimary = false): Child => (
    <button type="button" id={id} class={isPrimary ? "button primary scripted" : "button scripted"}>
      {label}
    </button>
  );
  return (
    <section
      id="workshop"
      aria-label={t.contest.workshop}
      data-conditions={JSON.stringify(conditions)}
      data-player={JSON.stringify(player)}
      data-opened={!player && source ? "true" : undefined}
    >
      <div id="lesson" tabindex={0}>
        {task && (
          <p id="task" dir="auto">
            {task}
          </p>
        )}
        <nav id="ladder" aria-label={words.ladder} />
        <div id="goal" />
      </div>
      <form id="program-form" method="post" action={handInUrl} hx-post={handInUrl}>
        <noscript>
          <p class="alert">{t.contest.needsScripts}</p>
        </noscript>
        <textarea
          id="source"
          name="source"
          dir="ltr"
          rows={14}
          aria-label={words.editor}
          spellcheck={false}
          autocomplete="off"
        >
          {source ?? programScreenOf(conditions.game).starter(t)}
        </textarea>
        <div id="editor" dir="ltr" />
        <WorkStatus t={t} player={player} />
        <div class="actions">
          {button("test", words.test, true)}
          {button("play-against", words.playAgainst)}
          <HandIn t={t} player={player} />
          <details id="more" class="menu">
            <summary class="button">{t.site.more}</summary>
            <div class="card stack">
              <WorkMenu t={t} player={player} />
              {!handInUrl && variants.length > 1 && (
                <Select
                  id="variant"
                  name="variant"
                  label={t.lobby.weapons}
                  value={conditions.variant}
                  options={variants.map((id) => [id, screenOf(conditions.game).variantNames(t)[id]])}
                />
              )}
              <small>{`${taskInWords(t, conditions)} ${words.keys} ${limitsInWords(t, conditions)}`}</small>
              {!handInUrl && <a href="/teach">{words.forTeachers}</a>}
            </div>
          </details>
        </div>
      </form>
      <div id="bench" tabindex={0}>
        <div id="test-results" role="status" />
        <div id="matches" />
        <form id="replay" />
        {lastResult && <div id="last-result">{lastResult}</div>}
      </div>
    </section>
  );
};
