import type { FC } from "hono/jsx";
import type { TournamentView } from "../../engine/tournament/view";
import type { Messages } from "../../i18n/messages";
import { Confirm } from "../parts/confirm";
import { Hidden, NameField, NEEDS_COOKIES } from "../parts/forms";
import type { Reader } from "../parts/reader";
import { explainRefusal } from "../parts/refusal";
import { roomPath } from "../room/context";
import { TournamentButton } from "./forms";
import { STANDINGS, tournamentPath } from "./links";

type You = NonNullable<TournamentView["you"]>;

export const TournamentJoinForm: FC<{ reader: Reader; view: TournamentView; typedName?: string }> = ({
  reader: { t, name },
  view: { code, closedBecause, phase },
  typedName,
}) => {
  if (closedBecause)
    return phase === "over" || phase === "closing" ? null : <p class="note">{explainRefusal(t, closedBecause)}</p>;
  return (
    <form id="join-form" class="card inline" method="post" action={`${tournamentPath(code)}/join`} hx-morph-skip>
      <Hidden fields={NEEDS_COOKIES} />
      <NameField id="player-name" label={t.greeting.yourName} value={typedName ?? name} />
      <button type="submit" id="join" class="button primary">
        {t.tournament.join}
      </button>
    </form>
  );
};

function nextStep({ phase, isOpen }: TournamentView, { state, hasLeft }: You): keyof Messages["tournament"]["next"] {
  if (phase === "waiting" || phase === "over") return phase;
  if (hasLeft) return "left";
  if (state === "playing") return "playing";
  if (phase === "closing") return "closing";
  if (isOpen) return state === "ready" ? "pairing" : "resting";
  return state === "ready" ? "through" : "out";
}

/** A player's rank, and what happens next. */
export const PlayerCard: FC<{ t: Messages; view: TournamentView; you: You }> = ({ t, view, you }) => {
  const { code, phase, isOpen, showsStandings } = view;
  const { tournament: words } = t;
  const step = nextStep(view, you);
  const mayAsk = phase === "playing" && isOpen && you.state === "resting";
  return (
    <section id="you" class="card">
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
          <TournamentButton code={code} action="ready" label={words.nextGame} isPrimary navigates={showsStandings} />
        )}
        {!showsStandings && (
          <a id="to-standings" class="button" href={tournamentPath(code) + STANDINGS}>
            {words.standings}
          </a>
        )}
        {!["left", "out", "closing", "over"].includes(step) && (
          <Confirm
            t={t}
            id="leave"
            label={words.leave}
            question={words.confirmLeave[phase === "waiting" ? phase : view.settings.mode]}
          >
            <TournamentButton code={code} action="leave" id="leave-confirmed" label={words.leave} navigates />
          </Confirm>
        )}
      </div>
    </section>
  );
};
