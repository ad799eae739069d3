import type { FC } from "hono/jsx";
import { CHALLENGE } from "../../engine/room/levels";
import type { Dare } from "../../engine/room/room";
import type { Pair } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import { lengthInWords } from "../games";
import { StartButton } from "../parts/forms";
import { Icon } from "../parts/icon";
import type { Page } from "../parts/layout";

function challengeTitle(t: Messages): string {
  return t.challenge.title(lengthInWords(t, CHALLENGE) ?? "");
}

export const ChallengeCard: FC<{ t: Messages; best: Pair<number> | null }> = ({ t, best }) => (
  <section class="card challenge">
    <Icon name="trophy" />
    <div>
      <h2>{challengeTitle(t)}</h2>
      <small>{best ? t.challenge.best(...best) : t.challenge.dare}</small>
    </div>
    <StartButton id="challenge" settings={CHALLENGE} label={t.challenge.start} />
  </section>
);

/** Where a shared link leads. Opening it starts nothing, since chat apps open links too. */
export function challengePage(t: Messages, dare?: Dare & { from: string }): Page {
  const title = dare
    ? t.challenge.dared(t.format.isolate(dare.name ?? t.invite.someone), ...dare.score)
    : challengeTitle(t);
  const description = dare ? `${challengeTitle(t)} ${t.challenge.dare}` : t.challenge.dare;
  const { name, rules } = t.games[CHALLENGE.game];
  const content = (
    <div class="card lone">
      <svg class="icon" aria-hidden="true">
        <use href={`/icons.svg#face-${CHALLENGE.opponent}`} />
        <use href="/icons.svg#gloats" />
      </svg>
      <h1>{title}</h1>
      <p>
        <b>{name}.</b> {rules}
      </p>
      <p>{description}</p>
      <StartButton id="challenge" settings={CHALLENGE} fields={dare && { from: dare.from }} label={t.challenge.start} />
    </div>
  );
  return { title, description, path: dare ? `/challenge?from=${dare.from}` : "/challenge", content };
}
