import type { FC } from "hono/jsx";
import { marginOver, needsMargin } from "../../engine/room/levels";
import type { Dare } from "../../engine/room/room";
import { CHALLENGE } from "../../engine/room/settings";
import type { Pair } from "../../engine/seats";
import { mapPair } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import { lengthInWords } from "../games";
import { Figures } from "../parts/charts";
import { StartButton } from "../parts/forms";
import type { Page } from "../parts/layout";
import { withWholeScores } from "../parts/score";
import { challengePath } from "../paths";
import { ExpertFace } from "../rps/verdict";

function challengeTitle(t: Messages): string {
  return t.challenge.title(lengthInWords(t, CHALLENGE) ?? "");
}

/** For a dare that was sent back: the friend's score, and the one that it answered. */
const BothScores: FC<{ t: Messages; dares: Pair<Dare> }> = ({ t, dares }) => {
  const names = mapPair(dares, ({ name }, index) =>
    t.format.isolate(name ?? (index === 0 ? t.invite.someone : t.challenge.sender)),
  );
  const margin = marginOver(dares[0].score, dares[1].score);
  return (
    <section id="dare">
      <Figures figures={dares.map(({ score }, index) => [names[index], t.format.score(...score)])} />
      <p>
        {margin === 0 ? t.board.draw : t.challenge.compared.worse(names[margin > 0 ? 0 : 1])}{" "}
        {needsMargin(dares[0].score, dares[1].score) && t.challenge.byMargin}
      </p>
    </section>
  );
};

export const ChallengeCard: FC<{ t: Messages; best: Pair<number> | null }> = ({ t, best }) => (
  <div class="card challenge">
    <ExpertFace />
    <div>
      <h2>{challengeTitle(t)}</h2>
      <small>{best ? withWholeScores(t.challenge.best(...best)) : t.challenge.dare}</small>
    </div>
    <StartButton id="challenge" settings={CHALLENGE} label={t.challenge.start} />
  </div>
);

/** Where a shared link leads. Opening it starts nothing, since chat apps open links too. */
export function challengePage(t: Messages, link: { from: string; match: number }, dare?: Dare, answered?: Dare): Page {
  const title = dare
    ? t.challenge.dared(t.format.isolate(dare.name ?? t.invite.someone), ...dare.score)
    : challengeTitle(t);
  const description = dare ? `${challengeTitle(t)} ${t.challenge.dare}` : t.challenge.dare;
  const { name, rules } = t.games[CHALLENGE.game];
  const content = (
    <div class="card lone">
      <ExpertFace />
      <h1>{withWholeScores(answered ? challengeTitle(t) : title)}</h1>
      {dare && answered && <BothScores t={t} dares={[dare, answered]} />}
      <p>
        <b>{name}.</b> {rules}
      </p>
      <p>{dare && !answered ? t.challenge.terms(lengthInWords(t, CHALLENGE) ?? "") : t.challenge.dare}</p>
      <StartButton
        id="challenge"
        settings={CHALLENGE}
        fields={dare && { from: link.from, match: String(link.match) }}
        label={t.challenge.start}
      />
    </div>
  );
  return {
    title,
    description,
    path: dare ? challengePath(link.from, link.match) : "/challenge",
    content,
    styles: ["verdict"],
  };
}
