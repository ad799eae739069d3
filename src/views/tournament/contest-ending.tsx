import type { Child, FC } from "hono/jsx";
import type { ContestStanding, ContestView } from "../../engine/class/contest-view";
import { conditionsOf } from "../../engine/contest/settings";
import type { Messages } from "../../i18n/messages";
import { AgainstExpert, Race } from "../contest/results";
import { deskPath } from "../paths";
import { whySetAside } from "./data";
import type { TournamentProps } from "./props";
import { NoPodium, Podium } from "./results";
import { type StandingRow, Standings } from "./standings";

type Props = TournamentProps<ContestView>;

/** A headline and a podium have room for this many winners. More are listed in place of the podium. */
const WINNERS_NAMED = 3;
const NAMES_IN_SENTENCE = 12;

/** For the host, it leads to that pupil's program. */
export function nameOf({ code, isHost }: ContestView, { id, name }: ContestStanding): Child {
  const text = <bdi>{name}</bdi>;
  return isHost ? <a href={deskPath(code, id)}>{text}</a> : text;
}

export function namesOf(t: Messages, players: ContestStanding[]): string {
  const names = players.slice(0, NAMES_IN_SENTENCE).map(({ name }) => t.format.isolate(name));
  const more = players.length - names.length;
  return more > 0 ? `${names.join(", ")} ${t.tournament.more(more)}` : t.format.all(names);
}

/** The projector has who won and why, and the match of the best two. The list of all players has the rest. */
export const ContestEnding: FC<Props> = (props) => {
  const { t } = props.pageContext;
  const { results, settings, players, isPrivate } = props.view;
  if (isPrivate) return <NoPodium t={t} title={t.marks.isPrivate} />;
  const rows = players.map(({ mean, ...player }): StandingRow => {
    const name = nameOf(props.view, player);
    return mean === undefined
      ? { id: player.id, name, score: "–" }
      : { id: player.id, name, rank: player.rank, score: t.format.signed(mean, 1) };
  });
  const ranked = rows.filter(({ rank }) => rank);
  const conditions = conditionsOf(settings);
  const race = results?.race;
  return (
    <>
      {ranked.length === 0 ? (
        <NoPodium t={t} title={results ? t.contest.nonePlayed : t.marks.cutShort} />
      ) : (
        <Podium t={t} rows={ranked[WINNERS_NAMED]?.rank === 1 ? [] : ranked} above={<Winners {...props} />}>
          <Unbeatable {...props} />
        </Podium>
      )}
      <section id="field" class="stack">
        {props.mode && [
          <h2>{t.tournament.standings}</h2>,
          <Standings {...props} rows={rows} legend={t.contest.meanKey} />,
        ]}
        {race && [
          <h2>{t.contest.race}</h2>,
          !props.mode && <form id="replay" data-final={JSON.stringify({ conditions, ...race })} hx-morph-skip />,
          <Race t={t} conditions={conditions} names={race.names} record={race.record} />,
        ]}
        {(props.mode || !race) && results && (
          <AgainstExpert t={t} matches={results.againstExpert} conditions={conditions} />
        )}
        {props.mode && <SetAside {...props} />}
      </section>
    </>
  );
};

const Winners: FC<Props> = ({ pageContext: { t }, view: { players } }) => {
  const { marks: words } = t;
  const scored = players.filter(({ mean }) => mean !== undefined);
  const winners = scored.filter(({ rank }) => rank === 1);
  const [{ mean = 0, wins, draws, losses }] = winners;
  const names = namesOf(t, winners);
  const isByProof = scored[winners.length]?.mean === mean;
  const reason = winners.length === 1 ? words.whyWon(wins, draws, losses, mean) : words.whyShared(mean);
  return (
    <header id="winner" class={winners.length > 1 ? "shared" : undefined}>
      <h2>
        {winners.length === 1
          ? words.wins(names)
          : winners.length <= WINNERS_NAMED
            ? words.share(names)
            : words.manyShare(winners.length)}
      </h2>
      {winners.length > WINNERS_NAMED && <b>{names}</b>}
      <p>
        {scored.length === 1 ? words.onlyOne : reason} {isByProof && words.byProof}
      </p>
    </header>
  );
};

/** Only at a game whose programs are proved. */
const Unbeatable: FC<Props> = ({ pageContext: { t }, view: { players } }) => {
  if (!players.some(({ proof }) => proof)) return null;
  const unbeatable = players.filter(({ proof }) => proof === "unbeatable");
  return (
    <p id="unbeatable">{unbeatable.length > 0 ? t.marks.unbeatable(namesOf(t, unbeatable)) : t.marks.noneUnbeatable}</p>
  );
};

/** It is folded, since a reason can quote any words that a pupil has put in a program. */
const SetAside: FC<Props> = ({ pageContext: { t }, view }) => {
  const failed = view.isHost ? view.players.filter(({ fault }) => fault) : [];
  return failed.length === 0 ? null : (
    <details id="failures">
      <summary>{`${t.contest.setAsideTitle} (${failed.length})`}</summary>
      {failed.map((player) => (
        <p class="set-aside">
          {nameOf(view, player)} <small>{whySetAside(t, player, view)}</small>
        </p>
      ))}
    </details>
  );
};
