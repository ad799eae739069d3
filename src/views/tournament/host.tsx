import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { tournamentFields } from "../../engine/tournament/settings";
import { Confirm } from "../parts/confirm";
import { FieldList, PostButton, Select, tournamentAction } from "../parts/forms";
import type { Page } from "../parts/layout";
import type { PageContext } from "../parts/page-context";
import { QrCode, ShareLink } from "../parts/share";
import { claimPath, tournamentPath } from "../paths";
import { settingsInputs } from "./lobby";
import type { TournamentProps } from "./props";

/** The address, the code and the QR code, large enough to read across a room. */
export const JoinCode: FC<TournamentProps> = ({ pageContext: { t, origin }, view: { code, isLocked } }) => (
  <section id="join-code" class="card">
    <p id="address" dir="ltr">
      {new URL(origin).host}
      <wbr />
      {`/t/${code}`}
    </p>
    <b id="code">{code}</b>
    {isLocked ? <p>{t.tournament.isLocked}</p> : <QrCode label={t.tournament.qr} url={`${origin}/t/${code}`} />}
  </section>
);

export const HostControls: FC<PropsWithChildren<TournamentProps & { mayPause?: boolean }>> = ({
  mayPause,
  children,
  ...props
}) => {
  const {
    pageContext: { t },
    view,
  } = props;
  const { code, phase, players, isLocked, isPaused, isDropIn, openSeats } = view;
  const { tournament: words } = t;
  // One id for both states, so that a double tap does not undo itself.
  const toggle = (id: string, action: "lock" | "unlock" | "pause" | "resume"): Child => (
    <PostButton {...tournamentAction(code, action)} id={id} label={words[action]} isPrimary={action === "resume"} />
  );
  // In order of joining, so that a push does not move the choice to someone else.
  const names = players.toSorted((a, b) => a.id - b.id).map(({ id, name }) => [String(id), name] as const);
  const aboutPlayer = (action: "remove" | "reseat"): Child => (
    <Confirm
      t={t}
      {...tournamentAction(code, action)}
      label={words[action].label}
      question={words[action].question}
      answer={words[action].answer}
      navigates
    >
      <Select id={`${action}-player`} name="player" label={words.player} options={[["", "–"], ...names]} />
    </Confirm>
  );
  return (
    <>
      {phase === "waiting" && <PostButton {...tournamentAction(code, "start")} label={words.start} isPrimary />}
      {phase === "over" && !view.next && <NextTournament {...props} />}
      {((phase === "playing" && mayPause) || isPaused) && toggle("pause", isPaused ? "resume" : "pause")}
      {phase === "playing" && (
        <Confirm
          t={t}
          {...tournamentAction(code, "finish")}
          label={words.finish}
          question={words.confirmFinish[view.settings.mode]}
        />
      )}
      {(phase === "waiting" || (phase === "playing" && isDropIn)) && toggle("lock", isLocked ? "unlock" : "lock")}
      {players.length > 0 && [aboutPlayer("remove"), !view.next && aboutPlayer("reseat")]}
      {openSeats.length > 0 && (
        <PostButton
          {...tournamentAction(code, "close-seats")}
          label={words.closeSeats(t.format.all(openSeats.map(t.format.isolate)))}
          isPrimary
        />
      )}
      {children}
    </>
  );
};

/** The podium's main button. The game and the mode are beside it, and the other settings are folded. */
const NextTournament: FC<TournamentProps> = ({ pageContext: { t }, view: { code, settings }, error }) => {
  const values = {
    ...tournamentFields(settings),
    choice: `${settings.game}.${settings.options.variant}`,
    ...error?.typed,
  };
  const { choice, mode, ...others } = settingsInputs(t, values);
  const ownError = error?.field && error.field in others ? error : undefined;
  return (
    <PostButton
      {...tournamentAction(code, "again")}
      class="fields"
      label={t.tournament.again}
      isPrimary
      navigates
      hx-morph-skip
    >
      {choice}
      {mode}
      <details id="more-settings" open={ownError !== undefined}>
        <summary>{t.lobby.options}</summary>
        <div class="card fields">
          <FieldList fields={others} error={ownError} />
        </div>
      </details>
    </PostButton>
  );
};

/** On a page of its own, so that it is on the projector only when the host asks. */
export function hostLinkPage({ t, origin }: PageContext, code: string, token: string): Page {
  const { hostLink, hostLinkWarning, back } = t.tournament;
  const content = (
    <div class="card lone">
      <h1>{hostLink}</h1>
      <p>{hostLinkWarning}</p>
      <ShareLink t={t} id="claim-link" label={hostLink} url={origin + claimPath(tournamentPath(code), token)} />
      <a class="button" href={tournamentPath(code)}>
        {back}
      </a>
    </div>
  );
  return { title: hostLink, path: `${tournamentPath(code)}/claim`, content };
}
