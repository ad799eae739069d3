import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import type { ClassList, ListedPupil, ListedTournament } from "../../engine/class/list";
import type { GameId } from "../../engine/games";
import type { Messages } from "../../i18n/messages";
import { gameInWords } from "../games";
import { Confirm } from "../parts/confirm";
import { tournamentAction } from "../parts/forms";
import type { Page } from "../parts/layout";
import type { PageContext } from "../parts/page-context";
import { QrCode } from "../parts/share";
import { claimPath, classPath, deskPath, tournamentPath } from "../paths";
import { AboutPlayer } from "../tournament/host";
import { byName, classCsv, classJson, countStars } from "./data";

// The teacher's list, which is private, and never the projector's.

export type ListFormat = "html" | "csv" | "json";

export interface RenderedList {
  code: string;
  text: string;
  hasStarsToCheck: boolean;
}

export function renderList(pageContext: PageContext, list: ClassList, format: ListFormat): RenderedList {
  const { t } = pageContext;
  const hasStarsToCheck = list.pupils.some(({ stars }) =>
    stars.some(({ check, version }) => check === "waiting" && version),
  );
  const renderers = {
    csv: () => classCsv(t, list),
    json: () => classJson(t, list),
    html: () => String(<List pageContext={pageContext} list={list} hasStarsToCheck={hasStarsToCheck} />),
  };
  return { code: list.code, text: renderers[format](), hasStarsToCheck };
}

export function listPage(t: Messages, { code, text, hasStarsToCheck }: RenderedList): Page {
  return {
    title: t.classList.title,
    path: classPath(code),
    content: raw(text),
    styles: ["class"],
    program: hasStarsToCheck ? "class" : undefined,
    isTimed: true,
  };
}

const List: FC<{ pageContext: PageContext; list: ClassList; hasStarsToCheck: boolean }> = (props) => {
  const { t, origin } = props.pageContext;
  const { code: classCode, tournaments } = props.list;
  const { code } = tournaments[tournaments.length - 1];
  const { classList: words } = t;
  const pupils = byName(t, props.list.pupils);
  return (
    <div id="class-list" class="stack">
      <h1>
        {words.title} <code>{classCode}</code>
      </h1>
      <p>{words.private}</p>
      {props.hasStarsToCheck && (
        <div id="star-check" role="status" data-path={tournamentPath(code)}>
          {words.starsWaiting}
        </div>
      )}
      <div class="actions">
        <a id="csv" class="button primary" href={`${classPath(code)}?format=csv`} download>
          {words.download}
        </a>
        <a class="button" href={tournamentPath(code)}>
          {t.tournament.back}
        </a>
        <a class="button" href={`${tournamentPath(code)}/claim`}>
          {t.hostLink.title}
        </a>
      </div>
      <h2>{words.pupils(pupils.length)}</h2>
      {pupils.length > 0 && <Pupils t={t} list={{ ...props.list, pupils }} />}
      <h2>{words.tournaments}</h2>
      <ol id="tournaments">
        {tournaments.map((tournament) => (
          <TournamentLine t={t} tournament={tournament} />
        ))}
      </ol>
      {pupils.length > 0 && (
        <details id="slips">
          <summary>{words.slips}</summary>
          <button type="button" id="print" class="button scripted">
            {words.print}
          </button>
          <ul>
            {pupils.map((pupil) => (
              <Slip t={t} origin={origin} code={classCode} pupil={pupil} />
            ))}
          </ul>
        </details>
      )}
      <div class="actions">
        {pupils.length > 0 &&
          (["rename", "reseat", "remove"] as const).map((action) => (
            <AboutPlayer t={t} code={code} action={action} players={pupils} fields={{ back: "class" }} />
          ))}
        <Confirm
          t={t}
          {...tournamentAction(code, "delete")}
          label={words.delete}
          question={words.confirmDelete}
          answer={words.deleteForGood}
          navigates
        />
      </div>
      <small>{words.keptFor}</small>
    </div>
  );
};

/** At each game: a pupil's stars, and their part in the last contest, which leads to their versions. */
const Pupils: FC<{ t: Messages; list: ClassList }> = ({ t, list: { pupils, games, tournaments } }) => (
  // It scrolls sideways on a phone.
  <section id="pupils" tabindex={0} aria-label={t.classList.title}>
    <table>
      <tr>
        <th scope="col">{t.classList.name}</th>
        {games.map((game) => (
          <th scope="col">{t.games[game].name}</th>
        ))}
      </tr>
      {pupils.map((pupil) => (
        <tr>
          <th scope="row">
            <bdi>{pupil.name}</bdi>
            {pupil.givenName !== pupil.name && <small>{pupil.givenName}</small>}
            {pupil.hasLeft && <small>{t.classList.hasLeft}</small>}
          </th>
          {games.map((game) => (
            <AtGame t={t} pupil={pupil} game={game} tournaments={tournaments} />
          ))}
        </tr>
      ))}
    </table>
  </section>
);

const AtGame: FC<{ t: Messages; pupil: ListedPupil; game: GameId; tournaments: ListedTournament[] }> = ({
  t,
  pupil,
  game,
  tournaments,
}) => {
  const contest = tournaments
    .filter((each) => each.kind === "contest")
    .findLast(({ settings }) => settings.game === game);
  const standing = contest?.standings.find(({ id }) => id === pupil.id);
  const unconfirmed = countStars(pupil, "waiting", game);
  const stars = t.marks.stars(countStars(pupil, "confirmed", game));
  const notes = [
    unconfirmed > 0 && t.marks.unconfirmed(unconfirmed),
    standing?.progress && t.marks.work[standing.progress.work],
    standing?.isCarried && t.marks.carried,
    standing?.mean !== undefined && t.tournament.rank(standing.rank),
    contest?.phase === "over" && standing?.hasProgram && standing.mean === undefined && t.marks.didNotPlay,
    standing?.proof && t.contest.proofs[standing.proof],
  ];
  return (
    <td>
      {contest ? <a href={deskPath(contest.code, pupil.id)}>{stars}</a> : stars}
      <small>{notes.filter(Boolean).join(" · ")}</small>
    </td>
  );
};

const TournamentLine: FC<{ t: Messages; tournament: ListedTournament }> = ({ t, tournament }) => {
  const { code, settings, phase } = tournament;
  const standings = tournament.kind === "contest" ? tournament.standings : [];
  const sameCode = standings.flatMap(({ name, progress }) => {
    if (!progress?.sameCodeAs.length) return [];
    const names = t.format.all([name, ...progress.sameCodeAs].sort().map(t.format.isolate));
    return progress.program?.isStarter ? t.classList.sameStarter(names) : t.classList.sameCode(names);
  });
  return (
    <li>
      <a href={tournamentPath(code, phase === "over" ? "results" : null)}>
        {[
          settings.title && t.format.isolate(settings.title),
          gameInWords(t, settings),
          t.tournament.modes[settings.mode](settings.minutes),
        ]
          .filter(Boolean)
          .join(" · ")}
      </a>{" "}
      ({t.tournament.phases[phase]})
      {[...new Set(sameCode)].map((sentence) => (
        <small class="same-code">{sentence}</small>
      ))}
    </li>
  );
};

const Slip: FC<{ t: Messages; origin: string; code: string; pupil: ListedPupil }> = ({ t, origin, code, pupil }) => {
  const url = origin + claimPath(tournamentPath(code), pupil.token);
  return (
    <li class="slip">
      <QrCode label={t.classList.qr} url={url} />
      <h3>{pupil.name}</h3>
      <p>
        {t.tournament.codeHint} <code>{code}</code>
      </p>
      <p>
        {t.tournament.yourToken} <code>{pupil.token}</code>
      </p>
      <small>{t.tournament.keepToken}</small>
      <small dir="ltr">{url}</small>
    </li>
  );
};
