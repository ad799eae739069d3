import type { Child, FC } from "hono/jsx";
import type { Conditions } from "../../engine/contest/settings";
import { RPS_VARIANTS } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";
import { Select } from "../parts/forms";
import type { Page } from "../parts/layout";
import { limitsInWords, taskInWords } from "./fault";
import { starterProgram } from "./python";

interface WorkshopProps {
  t: Messages;
  conditions: Conditions;
  /** A program to open over the draft. */
  source?: string;
  /** Where a contest takes programs. */
  handInUrl?: string;
}

export function workshopPage(props: WorkshopProps, path: string): Page {
  const { contest: words } = props.t;
  const content = (
    <div class="study">
      <h1>{words.workshop}</h1>
      <Workshop {...props} />
      <p class="note">{words.forTeachers}</p>
    </div>
  );
  return {
    title: words.workshop,
    description: words.workshopSummary,
    path,
    content,
    styles: ["study", "contest"],
    program: "workshop",
  };
}

/** The browser code puts an editor in place of the text area, and keeps the two the same. */
export const Workshop: FC<WorkshopProps> = ({ t, conditions, source, handInUrl }) => {
  const { variant, rounds } = conditions;
  const { contest: words } = t;
  const button = (id: string, label: string, isPrimary = false): Child => (
    <button type="button" id={id} class={isPrimary ? "button primary scripted" : "button scripted"}>
      {label}
    </button>
  );
  return (
    <section id="workshop" aria-label={words.workshop} data-rounds={rounds} data-opened={source && "true"}>
      <form id="program-form" class="stack" method="post" action={handInUrl} hx-post={handInUrl}>
        <noscript>
          <p class="alert">{words.needsScripts}</p>
        </noscript>
        <p>{taskInWords(t, conditions)}</p>
        <textarea id="source" name="source" dir="ltr" rows={14} aria-label={words.editor} spellcheck={false}>
          {source ?? starterProgram(t)}
        </textarea>
        <div id="editor" dir="ltr" />
        <div class="actions">
          {button("test", words.test, true)}
          {handInUrl && (
            <button type="submit" id="hand-in" class="button primary">
              {words.handIn}
            </button>
          )}
          {button("open-file", words.openFile)}
          {button("save-file", words.saveFile)}
        </div>
        <input type="file" id="file" accept=".py,.txt" hidden />
        {handInUrl && <p id="hand-in-status" role="status" />}
        <button type="button" id="earlier-draft" class="button" hidden>
          {words.earlierDraft}
        </button>
        {handInUrl ? (
          <input type="hidden" id="variant" value={variant} />
        ) : (
          <Select
            id="variant"
            name="variant"
            label={t.lobby.weapons}
            value={variant}
            options={RPS_VARIANTS.map((id) => [id, t.rps.variants[id]])}
          />
        )}
        <small>{`${words.keys} ${limitsInWords(t, conditions)}`}</small>
      </form>
      <div id="test-results" class="stack" />
    </section>
  );
};

/** While Python arrives, or matches are played. */
export const Progress: FC<{ label: string; share: number }> = ({ label, share }) => (
  <label class="field progress">
    {label}
    <progress value={share} />
  </label>
);
