import type { FC } from "hono/jsx";
import type { TournamentView } from "../../engine/tournament/view";
import type { Messages } from "../../i18n/messages";
import { Confirm, NameField, PostButton, SeatButton } from "../parts/forms";
import { explainRefusal } from "../parts/refusal";
import { roomPath } from "../room/context";
import type { TournamentProps } from "./data";
import { STANDINGS, tournamentAction, tournamentPath } from "./data";

type You = NonNullable<TournamentView["you"]>;

export const TournamentJoinForm: FC<TournamentProps & { typedName?: string }> = ({ reader, view, typedName }) => {
  const { t, name } = reader;
  const { code, closedBecause, phase } = view;
  if (closedBecause)
    return phase === "over" || phase === "closing" ? null : <p class="note">{explainRefusal(t, closedBecause)}</p>;
  return (
    <SeatButton {...tournamentAction(code, "join")} class="card inline" label={t.tournament.join}>
      <NameField id="player-name" label={t.greeting.yourName} value={typedName ?? name} />
    </SeatButton>
  );
};

function nextStep({ phase, isDropIn }: TournamentView, { state, hasLeft }: You): keyof Messages["tournament"]["next"] {
  if (phase === "waiting" || phase === "over") return phase;
  if (hasLeft) return "left";
  if (state === "playing") return "playing";
  if (phase === "closing") return "closing";
  if (isDropIn) return state === "ready" ? "pairing" : "resting";
  return state === "ready" ? "through" : "out";
}

/** A player's rank, and what happens next. */
export const PlayerCard: FC<{ t: Messages; view: TournamentView; you: You }> = ({ t, view, you }) => {
  const { code, phase, isDropIn, showsStandings } = view;
  const { tournament: words } = t;
  const step = nextStep(view, you);
  const mayAsk = phase === "playing" && isDropIn && you.state === "resting";
  return (
    <section id="you" class="card stack">
      <h2>{you.name}</h2>
      {phase !== "waiting" && [
        <b id="rank">{words.rank(you.rank)}</b>,
        <small>{words.record(you.points, you.wins, you.draws, you.losses)}</small>,
      ]}
      <p id="next" role="status" tabindex={-1} data-refocus>
        {words.next[step]}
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
        {!showsStandings && (
          <a id="to-standings" class="button" href={tournamentPath(code) + STANDINGS}>
            {words.standings}
          </a>
        )}
        {!["left", "out", "closing", "over"].includes(step) && (
          <Confirm
            t={t}
            {...tournamentAction(code, "leave")}
            label={words.leave}
            question={words.confirmLeave[phase === "waiting" ? phase : view.settings.mode]}
            navigates
          />
        )}
      </div>
    </section>
  );
};
