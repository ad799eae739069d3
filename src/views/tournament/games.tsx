import type { FC } from "hono/jsx";
import type { GamesView } from "../../engine/class/games-view";
import { hasPlayed } from "../../engine/tournament/tournament";
import type { Messages } from "../../i18n/messages";
import { screenOf } from "../games";
import { Confirm } from "../parts/confirm";
import { PostButton, tournamentAction } from "../parts/forms";
import { Countdown } from "../parts/live";
import { roomPath } from "../paths";
import { Bracket, nameLinks, OwnPath } from "./bracket";
import { HostControls } from "./host";
import { NameInput, PlayerCard } from "./player";
import type { TournamentParts, TournamentProps } from "./props";
import type { Tab } from "./results";
import { NoPodium, Podium, ResultTabs } from "./results";
import type { StandingRow } from "./standings";
import { Field, Names, Standings } from "./standings";

type Props = TournamentProps<GamesView>;
type You = NonNullable<GamesView["you"]>;

/** The page of an arena or a knockout. */
export function gamesParts(props: Props): TournamentParts {
  const { view } = props;
  const { settings, you, timeLeft, isPaused, endsAt, showsStandings, path } = view;
  const { tournament: words } = props.pageContext.t;
  return {
    styles: ["tournament"],
    terms: words.secondsAMove(settings.clock),
    clock: timeLeft !== null && (
      <Countdown label={words.timeLeft} milliseconds={timeLeft} deadline={isPaused ? null : endsAt} />
    ),
    own: you && [<OwnCard {...props} you={you} />, !showsStandings && path.length > 0 && <OwnPath {...props} />],
    field: <GamesField {...props} />,
    results: <Results {...props} />,
    hostControls: (
      <HostControls {...props} mayPause>
        {!you && !view.closedBecause && <HostPlays {...props} />}
      </HostControls>
    ),
  };
}

function nextStep(
  { phase, isDropIn, isPaused }: GamesView,
  { state, hasLeft }: You,
): keyof Messages["tournament"]["next"] {
  if (phase === "waiting" || phase === "over") return phase;
  if (hasLeft) return "left";
  if (state === "playing") return "playing";
  if (phase === "closing") return "closing";
  if (state === "resting") return isDropIn ? "resting" : "out";
  return isPaused ? "paused" : isDropIn ? "pairing" : "through";
}

const OwnCard: FC<Props & { you: You }> = (props) => {
  const { view, you } = props;
  const { tournament: words } = props.pageContext.t;
  const step = nextStep(view, you);
  return (
    <PlayerCard
      {...props}
      record={hasPlayed(you) ? words.record(you.points, you.wins, you.draws, you.losses) : null}
      next={words.next[step]}
      mayLeave={!you.hasLeft && !view.next && step !== "out" && step !== "closing" && !(view.isHost && step === "over")}
    >
      {you.room && !you.hasLeft && (
        <a id="to-game" class="button primary" href={roomPath(you.room)} data-follow="0">
          {words.toGame}
        </a>
      )}
      {view.phase === "playing" && view.isDropIn && you.isEntered && you.state === "resting" && (
        <PostButton
          {...tournamentAction(view.code, "ready")}
          label={words.nextGame}
          isPrimary
          navigates={view.showsStandings}
        />
      )}
    </PlayerCard>
  );
};

const HostPlays: FC<Props> = (props) => {
  const { t } = props.pageContext;
  return (
    <Confirm
      t={t}
      {...tournamentAction(props.view.code, "join")}
      id="host-plays"
      label={t.tournament.playToo}
      question={t.tournament.playTooQuestion}
      answer={t.tournament.join}
      navigates
      hx-morph-skip
    >
      <NameInput {...props} />
    </Confirm>
  );
};

const GamesField: FC<Props> = (props) => {
  const { phase, bracket } = props.view;
  const { tournament: words } = props.pageContext.t;
  const hasBracket = bracket.length > 0;
  return (
    <Field {...props}>
      {phase === "waiting" && <Names {...props} />}
      {hasBracket && [<h2 class="unseen">{words.bracket}</h2>, <Bracket {...props} />]}
      {phase !== "waiting" && (!hasBracket || props.mode) && [<h2>{words.standings}</h2>, <Points {...props} />]}
    </Field>
  );
};

function rowsOf(view: GamesView, inWords: (points: number) => string): StandingRow[] {
  const [nameOf, isRanked] = [nameLinks(view), view.players.some(hasPlayed)];
  return view.players.map(({ id, rank, points }) => ({
    id,
    rank: isRanked ? rank : undefined,
    name: nameOf(id),
    score: inWords(points),
  }));
}

const Points: FC<Props> = (props) => {
  const { tournament: words, format } = props.pageContext.t;
  const note = props.view.phase === "over" || props.mode ? words.tieBreakOrder : words.watchKey;
  return <Standings {...props} rows={rowsOf(props.view, format.number)} legend={`${words.scoring} ${note}`} />;
};

function whyNoPodium({
  players,
  bracket,
  stillIn,
}: GamesView): "noGames" | "noChampion" | "noPoints" | "championRemoved" {
  if (!players.some(hasPlayed)) return "noGames";
  if (bracket[1] && !players.some(({ id }) => id === bracket[1])) return "championRemoved";
  return stillIn.length > 0 ? "noChampion" : "noPoints";
}

const Results: FC<Props> = (props) => {
  const { t } = props.pageContext;
  const { settings, counts, bracket, showsStandings, champion, tieBreaks, stillIn } = props.view;
  const tabs: Tab[] = [
    ["bracket", t.tournament.bracket, bracket.length > 0 && <Bracket {...props} />],
    ["summary", t.summary.title, screenOf(settings.game).summary(t, settings.options, counts)],
    ["standings", t.tournament.standings, showsStandings && <Points {...props} />],
  ];
  return (
    <>
      {champion === null ? (
        <NoPodium t={t} title={t.tournament[whyNoPodium(props.view)]} stillIn={stillIn} />
      ) : (
        <Podium t={t} rows={rowsOf(props.view, t.tournament.points)}>
          {tieBreaks.map(({ ahead, behind, by }) => (
            <p class="tie-break">
              {t.tournament.parted(t.format.isolate(ahead), t.format.isolate(behind), t.tournament.partedBy[by])}
            </p>
          ))}
        </Podium>
      )}
      <ResultTabs tabs={tabs} mode={props.mode} />
    </>
  );
};
