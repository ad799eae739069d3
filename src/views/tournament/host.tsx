import type { FC } from "hono/jsx";
import type { TournamentView } from "../../engine/tournament/view";
import type { Messages } from "../../i18n/messages";
import { Confirm, PostButton, Select } from "../parts/forms";
import { QrCode } from "../parts/share";
import type { TournamentProps } from "./data";
import { tournamentAction, tournamentPath } from "./data";

/** The address, the code and the QR code, large enough to read across a room. */
export const JoinCode: FC<TournamentProps> = ({ reader: { t, origin }, view: { code, phase } }) => (
  <section id="join-code" class="card">
    <p id="address">
      {new URL(origin).host}
      <wbr />
      {`/t/${code}`}
    </p>
    <b id="code">{code}</b>
    {phase === "waiting" && <QrCode label={t.tournament.qr} url={`${origin}/t/${code}`} />}
  </section>
);

export const HostControls: FC<{ t: Messages; view: TournamentView }> = ({ t, view }) => {
  const { code, phase, isHost, players } = view;
  const { tournament: words } = t;
  const names = players.toSorted((a, b) => a.id - b.id).map(({ id, name }): [string, string] => [String(id), name]);
  return (
    <div id="host-controls" class="actions">
      {phase === "closing" && <p role="status">{words.next.closing}</p>}
      {phase === "over" && (
        <a id="csv" class="button" href={`${tournamentPath(code)}?format=csv`} download>
          {words.download}
        </a>
      )}
      {isHost && phase === "waiting" && (
        <PostButton {...tournamentAction(code, "start")} label={words.start} isPrimary />
      )}
      {isHost && phase === "playing" && (
        <Confirm t={t} {...tournamentAction(code, "finish")} label={words.finish} question={words.confirmFinish} />
      )}
      {isHost && players.length > 0 && (
        <Confirm
          t={t}
          {...tournamentAction(code, "remove")}
          label={words.removeOne}
          question={words.confirmRemove}
          navigates
        >
          {/* In order of joining, so that a push does not move the choice to someone else. */}
          <Select id="player" name="player" label={words.player} value="" options={[["", "–"], ...names]} />
        </Confirm>
      )}
    </div>
  );
};
