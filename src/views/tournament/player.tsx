import type { FC, PropsWithChildren } from "hono/jsx";
import { hasPlayed } from "../../engine/tournament/tournament";
import type { TournamentView } from "../../engine/tournament/view";
import { Confirm } from "../parts/confirm";
import { NameField, SeatButton, TextField, tournamentAction } from "../parts/forms";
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
  const { code, closedBecause, phase, wasRemoved, hasMovedAway, openSeats } = view;
  const join = tournamentAction(code, "join");
  const seats = wasRemoved || view.next ? [] : openSeats;
  return (
    <div id="entrance">
      {(wasRemoved || hasMovedAway) && (
        <p id="removed" role="status">
          {hasMovedAway ? t.claim.moved : t.tournament.youWereRemoved}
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
      <details id="have-token" open={props.error !== undefined} hx-morph-skip>
        <summary>{t.tournament.haveToken}</summary>
        <SeatButton {...tournamentAction(code, "claim")} class="card inline" label={t.tournament.carryOn}>
          <TextField id="token" name="token" label={t.tournament.yourToken} value={props.error?.typed.token} />
        </SeatButton>
      </details>
    </div>
  );
};

interface PlayerCardProps extends TournamentProps {
  you: NonNullable<TournamentView["you"]>;
  record: string;
  next: string;
  /** Whether leaving would change anything. */
  hasMoreToPlay: boolean;
  /** For the workshop, which has to know whose page this is, and what they have handed in. */
  handIn?: { version: number; fingerprint: string };
  isWarning?: boolean;
}

/** A player's rank, and what happens next. Its children are further buttons. */
export const PlayerCard: FC<PropsWithChildren<PlayerCardProps>> = ({ pageContext: { t }, view, you, ...card }) => {
  const { code, phase, isHost } = view;
  const { tournament: words } = t;
  const isBetween = phase === "waiting" || phase === "over";
  const mayLeave = !you.hasLeft && !view.next && (isBetween || card.hasMoreToPlay) && !(isHost && phase === "over");
  return (
    <section
      id="you"
      class="card stack"
      data-player={you.id}
      data-version={card.handIn?.version}
      data-handed-in={card.handIn?.fingerprint}
    >
      <h2>{you.name}</h2>
      {hasPlayed(you) && [<b id="rank">{words.rank(you.rank)}</b>, <small>{card.record}</small>]}
      <p id="next" class={card.isWarning ? "alert" : undefined} role="status" tabindex={-1} data-refocus>
        {card.next}
      </p>
      {!view.showsStandings && (
        <small id="own-token">
          {words.yourToken} <code>{you.token}</code>
        </small>
      )}
      <div class="actions">
        {card.children}
        <Confirm
          t={t}
          {...tournamentAction(code, "sign-out")}
          label={words.signOut}
          question={words.confirmSignOut(t.format.isolate(you.token))}
          answer={words.signMeOut}
          navigates
        />
        {mayLeave && (
          <Confirm
            t={t}
            {...tournamentAction(code, "leave")}
            label={words.leave}
            question={
              phase === "waiting" && card.handIn
                ? words.confirmLeave.withWork
                : words.confirmLeave[isBetween ? phase : view.settings.mode]
            }
            navigates
          />
        )}
      </div>
    </section>
  );
};
