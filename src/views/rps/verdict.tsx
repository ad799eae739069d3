import type { FC } from "hono/jsx";
import { range } from "../../engine/numbers";
import { type Past, throwAt } from "../../engine/rps/history";
import { habitVerdictOn } from "../../engine/rps/verdict";
import type { Messages } from "../../i18n/messages";
import { Icon } from "../parts/icon";
import { verdictInWords } from "./verdict-words";

const MARKS = ["kept", "broken", "uncounted"] as const;

export const ExpertFace: FC = () => (
  <svg class="icon" aria-hidden="true">
    <use href="/icons.svg#face-expert" />
    <use href="/icons.svg#gloats" />
  </svg>
);

/** What the Expert made of the player's throws. Those that kept the rule are marked, with its own under them. */
export const Verdict: FC<{ t: Messages; past: Past }> = ({ t, past }) => {
  const { set, mine, theirs } = past;
  const verdict = habitVerdictOn(past);
  const { name, text, advice } = verdictInWords(t, past, verdict);
  const marks = verdict?.rounds.map((isKept) => (isKept === null ? "uncounted" : isKept ? "kept" : "broken")) ?? [];
  return (
    <section id="verdict" class="card">
      <hgroup>
        <p>
          <ExpertFace />
          {t.verdict.title}
        </p>
        <h1 tabindex={-1} aria-describedby="habit" data-refocus>
          {verdict?.isClear === false ? t.verdict.maybe(name) : name}
        </h1>
      </hgroup>
      <p id="habit">{text}</p>
      <figure aria-hidden="true">
        <ol id="habit-rounds">
          {range(mine.length).map((round) => (
            <li>
              <span class={marks[round]}>
                <Icon name={set.ids[throwAt(mine, round)]} />
              </span>
              <Icon name={set.ids[throwAt(theirs, round)]} />
            </li>
          ))}
        </ol>
        <figcaption>
          {MARKS.filter((mark) => marks.includes(mark)).map((mark) => (
            <span>
              <i class={mark} /> {t.verdict.key[mark]}
            </span>
          ))}
          <span>{t.verdict.smallThrows}</span>
        </figcaption>
      </figure>
      <p id="advice">{advice}</p>
    </section>
  );
};
