import type { FC, PropsWithChildren } from "hono/jsx";
import { hasPlayed } from "../../engine/tournament/tournament";
import type { TournamentView } from "../../engine/tournament/view";
import { Confirm } from "../parts/confirm";
import { NameField, SeatButton, tournamentAction } from "../parts/forms";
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

interface PlayerCardProps extends TournamentProps {
  you: NonNullable<TournamentView["you"]>;
  record: string;
  next: string;
  /** Whether leaving would change anything. */
  hasMoreToPlay: boolean;
  programVersion?: number;
}

/** A player's rank, and what happens next. Its children are further buttons. */
export const PlayerCard: FC<PropsWithChildren<PlayerCardProps>> = ({ pageContext: { t }, view, you, ...card }) => {
  const { code, phase, isHost } = view;
  const { tournament: words } = t;
  const isBetween = phase === "waiting" || phase === "over";
  const mayLeave = !you.hasLeft && !view.next && (isBetween || card.hasMoreToPlay) && !(isHost && phase === "over");
  return (
    <section id="you" class="card stack" data-version={card.programVersion}>
      <h2>{you.name}</h2>
      {hasPlayed(you) && [<b id="rank">{words.rank(you.rank)}</b>, <small>{card.record}</small>]}
      <p id="next" role="status" tabindex={-1} data-refocus>
        {card.next}
      </p>
      <div class="actions">
        {card.children}
        {mayLeave && (
          <Confirm
            t={t}
            {...tournamentAction(code, "leave")}
            label={words.leave}
            question={words.confirmLeave[isBetween ? phase : view.settings.mode]}
            navigates
          />
        )}
      </div>
    </section>
  );
};
