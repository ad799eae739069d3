import type { FC } from "hono/jsx";
import type { TournamentView } from "../../engine/tournament/view";
import type { Messages } from "../../i18n/messages";
import { Confirm } from "../parts/confirm";
import { Select } from "../parts/forms";
import type { Reader } from "../parts/reader";
import { QrCode } from "../parts/share";
import { TournamentButton } from "./forms";
import { tournamentPath } from "./links";

/** Three ways in, for the back row. */
export const JoinCode: FC<{ reader: Reader; view: TournamentView }> = ({
  reader: { t, origin },
  view: { code, phase },
}) => (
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
      {isHost && phase === "waiting" && <TournamentButton code={code} action="start" label={words.start} isPrimary />}
      {isHost && phase === "playing" && (
        <Confirm t={t} id="finish" label={words.finish} question={words.confirmFinish}>
          <TournamentButton code={code} action="finish" id="finish-confirmed" label={words.finish} />
        </Confirm>
      )}
      {isHost && players.length > 0 && (
        <Confirm t={t} id="remove" label={words.removeOne} question={words.confirmRemove}>
          {/* In order of joining, so that a push does not move the choice to someone else. */}
          <TournamentButton code={code} action="remove" id="remove-confirmed" label={words.remove} navigates>
            <Select id="player" name="player" label={words.player} value="" options={[["", "–"], ...names]} />
          </TournamentButton>
        </Confirm>
      )}
    </div>
  );
};
