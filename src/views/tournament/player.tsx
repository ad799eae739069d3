import type { FC } from "hono/jsx";
import { hasPlayed } from "../../engine/tournament/tournament";
import type { TournamentView } from "../../engine/tournament/view";
import type { Messages } from "../../i18n/messages";
import { Confirm } from "../parts/confirm";
import { NameField, PostButton, SeatButton, tournamentAction } from "../parts/forms";
import { roomPath } from "../paths";
import { explainRefusal } from "../refusal";
import type { TournamentProps } from "./props";

export const NameInput: FC<TournamentProps> = ({ pageContext: { t, name }, view, error }) =>
  view.getsGivenName ? (
    <p>{t.tournament.givenNameNote}</p>
  ) : (
    <NameField id="player-name" label={t.greeting.yourName} value={error?.typed.name ?? name} />
  );

/** For a visitor who is neither a player nor the host: the ways in, or why there is none. */
export const Entrance: FC<TournamentProps> = (props) => {
  const {
    pageContext: { t },
    view,
  } = props;
  const { code, closedBecause, phase, wasRemoved, openSeats } = view;
  const join = tournamentAction(code, "join");
  const seats = wasRemoved || view.next ? [] : openSeats;
  return (
    <div id="entrance">
      {wasRemoved && (
        <p id="removed" role="status">
          {t.tournament.youWereRemoved}
        </p>
      )}
      {!closedBecause && (
        <SeatButton
          {...join}
          id={view.getsGivenName ? "join-given" : "join"}
          class="card inline"
          label={t.tournament.join}
        >
          <NameInput {...props} />
        </SeatButton>
      )}
      {closedBecause && phase !== "over" && phase !== "closing" && <p>{explainRefusal(t, closedBecause)}</p>}
      {seats.map((name, index) => (
        <SeatButton
          {...join}
          id={`reseat-${index}`}
          fields={{ name }}
          label={t.tournament.iAm(t.format.isolate(name))}
        />
      ))}
    </div>
  );
};

type You = NonNullable<TournamentView["you"]>;

function nextStep(
  { phase, isDropIn, isPaused, settings }: TournamentView,
  { state, hasLeft }: You,
): keyof Messages["tournament"]["next"] {
  if (phase === "waiting" || phase === "over") return phase;
  if (settings.mode === "programs") return "contest";
  if (hasLeft) return "left";
  if (state === "playing") return "playing";
  if (phase === "closing") return "closing";
  if (state === "resting") return isDropIn ? "resting" : "out";
  return isPaused ? "paused" : isDropIn ? "pairing" : "through";
}

/** A player's rank, and what happens next. */
export const PlayerCard: FC<TournamentProps & { you: You }> = ({ pageContext: { t }, view, you }) => {
  const { code, phase, isDropIn, showsStandings, isHost } = view;
  const { tournament: words } = t;
  const step = nextStep(view, you);
  const mayAsk = phase === "playing" && isDropIn && you.state === "resting";
  const mayLeave =
    !you.hasLeft && !view.next && !["out", "closing", "contest"].includes(step) && !(isHost && phase === "over");
  return (
    <section id="you" class="card stack" data-version={you.program?.version}>
      <h2>{you.name}</h2>
      {hasPlayed(you) && [
        <b id="rank">{words.rank(you.rank)}</b>,
        <small>
          {you.program
            ? t.contest.ownMean(you.program.mean ?? 0)
            : words.record(you.points, you.wins, you.draws, you.losses)}
        </small>,
      ]}
      <p id="next" role="status" tabindex={-1} data-refocus>
        {you.program && step === "waiting" ? t.contest.versionIn(you.program.version) : words.next[step]}
      </p>
      <div class="actions">
        {you.room && !you.hasLeft && (
          <a id="to-game" class="button primary" href={roomPath(you.room)} data-follow="0">
            {words.toGame}
          </a>
        )}
        {mayAsk && (
          <PostButton
            {...tournamentAction(code, "ready")}
            label={words.nextGame}
            isPrimary
            navigates={showsStandings}
          />
        )}
        {mayLeave && (
          <Confirm
            t={t}
            {...tournamentAction(code, "leave")}
            label={words.leave}
            question={words.confirmLeave[phase === "waiting" || phase === "over" ? phase : view.settings.mode]}
            navigates
          />
        )}
      </div>
    </section>
  );
};

/** A phone shows its own player's rounds in place of the bracket. */
export const OwnPath: FC<TournamentProps> = ({ pageContext: { t }, view: { path, phase } }) => (
  <ol id="path" class="card" aria-label={t.tournament.yourPath}>
    {path
      .filter(({ result }) => phase !== "over" || result !== "ahead")
      .map(({ size, opponent, result }) => (
        <li>
          <b>{t.tournament.round(size)}</b>{" "}
          <span>{t.tournament.steps[result](opponent && t.format.isolate(opponent))}</span>
        </li>
      ))}
  </ol>
);
