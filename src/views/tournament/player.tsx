import type { FC, PropsWithChildren } from "hono/jsx";
import type { TournamentView } from "../../engine/class/view";
import { Confirm } from "../parts/confirm";
import { NameField, SeatButton, TextField, tournamentAction } from "../parts/forms";
import { explainRefusal } from "../refusal";
import type { TournamentProps } from "./props";

/** After someone has left a shared browser, their name is not offered to the next. */
export const NameInput: FC<TournamentProps> = ({ pageContext: { t, name }, view, error }) =>
  view.getsGivenName ? (
    <p>{t.tournament.givenNameNote}</p>
  ) : (
    <NameField id="player-name" label={t.greeting.yourName} value={error?.typed.name ?? (view.leftAs ? null : name)} />
  );

const TokenForm: FC<TournamentProps> = ({ pageContext: { t }, view, error }) => (
  <SeatButton {...tournamentAction(view.code, "claim")} class="card inline" label={t.tournament.carryOn}>
    <TextField id="token" name="token" label={t.tournament.yourToken} value={error?.typed.token} />
  </SeatButton>
);

/** For a visitor who is neither a player nor the host: the ways in, or why there is none. */
export const Entrance: FC<TournamentProps> = (props) => {
  const { t } = props.pageContext;
  const { code, closedBecause, wasRemoved, hasLostPlace, openSeats, leftAs, getsGivenName } = props.view;
  const { tournament: words } = t;
  const join = tournamentAction(code, "join");
  const names = wasRemoved ? [] : [...new Set([...(leftAs ? [leftAs] : []), ...openSeats])];
  return (
    <div id="entrance">
      {(wasRemoved || hasLostPlace) && (
        <p id="removed" role="status">
          {hasLostPlace ? t.claim.moved : words.youWereRemoved}
        </p>
      )}
      {closedBecause ? (
        <p id="closed">
          {closedBecause.refused === "tournament_over" ? words.joinLater : explainRefusal(t, closedBecause)}
        </p>
      ) : (
        <SeatButton {...join} id={getsGivenName ? "join-given" : "join"} class="card inline" label={words.join}>
          <NameInput {...props} />
        </SeatButton>
      )}
      {names.map((name, index) => (
        <SeatButton {...join} id={`reseat-${index}`} fields={{ name }} label={words.iAm(t.format.isolate(name))} />
      ))}
      <details id="have-token" open={props.error !== undefined} hx-morph-skip>
        <summary>{words.haveToken}</summary>
        <TokenForm {...props} />
      </details>
      <small id="host-hint">{t.hostLink.hint}</small>
    </div>
  );
};

interface PlayerCardProps extends TournamentProps {
  you: NonNullable<TournamentView["you"]>;
  /** Shown under the rank, for someone who has one. */
  record: string | null;
  next: string;
  mayLeave?: boolean;
  /** For the workshop: the version that will play, and whether it is from an earlier contest. */
  handIn?: { version?: string; isCarried: boolean };
  isWarning?: boolean;
}

/** A player's rank, and what happens next. Its children are further buttons. */
export const PlayerCard: FC<PropsWithChildren<PlayerCardProps>> = ({ you, children, ...card }) => {
  const { t } = card.pageContext;
  const { code, phase, showsStandings, settings } = card.view;
  const { tournament: words } = t;
  return (
    <section
      id="you"
      class="card stack"
      data-player={you.id}
      data-handed-in={card.handIn?.version}
      data-carried={card.handIn?.isCarried ? "true" : undefined}
    >
      <h2>{you.name}</h2>
      {card.record !== null && [<b id="rank">{words.rank(you.rank)}</b>, <small id="record">{card.record}</small>]}
      <p id="next" class={card.isWarning ? "alert" : undefined} role="status" tabindex={-1} data-refocus>
        {you.isEntered ? card.next : words.next.notEntered}
      </p>
      {!showsStandings && (
        <small id="own-token">
          {words.yourToken} <code>{you.token}</code> {words.keepToken}
        </small>
      )}
      <div class="actions">
        {children}
        <Confirm
          t={t}
          {...tournamentAction(code, "sign-out")}
          label={words.signOut}
          question={words.confirmSignOut(t.format.isolate(you.token))}
          answer={words.signMeOut}
          navigates
        />
        {card.mayLeave && settings.mode !== "programs" && (
          <Confirm
            t={t}
            {...tournamentAction(code, "leave")}
            label={words.leave}
            question={words.confirmLeave[phase === "waiting" || phase === "over" ? phase : settings.mode]}
            navigates
          />
        )}
      </div>
      {!showsStandings && (
        <details id="other-token" open={card.error?.typed.token !== undefined} hx-morph-skip>
          <summary>{words.notYou}</summary>
          <TokenForm {...card} />
        </details>
      )}
    </section>
  );
};
