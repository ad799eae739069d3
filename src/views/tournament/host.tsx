import type { Child, FC, PropsWithChildren } from "hono/jsx";
import type { Fields } from "../../engine/fields";
import type { Messages } from "../../i18n/messages";
import { Confirm } from "../parts/confirm";
import { PostButton, Select, TextField, tournamentAction } from "../parts/forms";
import { QrCode } from "../parts/share";
import { tournamentPath } from "../paths";
import type { TournamentProps } from "./props";
import { formValues, SettingsFields } from "./settings";

/** The address, the code and the QR code, large enough to read across a room. */
export const JoinCode: FC<TournamentProps> = ({ pageContext: { t, origin }, view: { classCode, isLocked } }) => (
  <section id="join-code" class="card">
    <p id="address" dir="ltr">
      {new URL(origin).host}
      <wbr />
      {`/t/${classCode}`}
    </p>
    <b id="code">{classCode}</b>
    {isLocked ? <p>{t.tournament.isLocked}</p> : <QrCode label={t.tournament.qr} url={`${origin}/t/${classCode}`} />}
  </section>
);

interface AboutPlayerProps {
  t: Messages;
  code: string;
  action: "remove" | "rename" | "reseat";
  players: { id: number; name: string }[];
  fields?: Fields;
}

export const AboutPlayer: FC<AboutPlayerProps> = ({ t, code, action, players, fields }) => (
  <Confirm t={t} {...tournamentAction(code, action)} {...t.tournament[action]} fields={fields} navigates>
    <Select
      id={`${action}-player`}
      name="player"
      label={t.tournament.player}
      options={[["", "–"], ...players.map(({ id, name }) => [String(id), name] as const)]}
      isRequired
    />
    {action === "rename" && <TextField id="new-name" name="name" label={t.classList.name} />}
  </Confirm>
);

interface HostControlsProps extends TournamentProps {
  mayPause?: boolean;
  /** In place of the plain Start. */
  start?: Child;
  /** Leaves out all but the way on. */
  isBare?: boolean;
}

export const HostControls: FC<PropsWithChildren<HostControlsProps>> = ({
  mayPause,
  start,
  isBare,
  children,
  ...props
}) => {
  const { t } = props.pageContext;
  const { code, phase, players, settings, next, isLocked, isLinkSaved, isPaused, isDropIn, openSeats } = props.view;
  const { tournament: words } = t;
  // One id for both states, so that a double tap does not undo itself.
  const toggle = (id: string, action: "lock" | "unlock" | "pause" | "resume"): Child => (
    <PostButton {...tournamentAction(code, action)} id={id} label={words[action]} isPrimary={action === "resume"} />
  );
  // In order of joining, so that a push does not move the choice to someone else.
  const choices = isBare ? [] : players.toSorted((a, b) => a.id - b.id);
  return (
    <>
      {phase === "waiting" && [
        start ?? <PostButton {...tournamentAction(code, "start")} label={words.start} isPrimary />,
        <SettingsFold {...props} action="settings" values={formValues(settings)} />,
      ]}
      {phase === "over" &&
        !next && [
          <PostButton {...tournamentAction(code, "again")} label={words.again} isPrimary={!isBare} navigates />,
          <SettingsFold {...props} action="again" values={formValues({ ...settings, task: null })} />,
        ]}
      {((phase === "playing" && mayPause) || isPaused) && toggle("pause", isPaused ? "resume" : "pause")}
      {phase === "playing" && (
        <Confirm
          t={t}
          {...tournamentAction(code, "finish")}
          label={words.finish}
          question={words.confirmFinish[settings.mode]}
        />
      )}
      {(phase === "waiting" || (phase === "playing" && isDropIn)) && toggle("lock", isLocked ? "unlock" : "lock")}
      {choices.length > 0 &&
        (["remove", "reseat"] as const).map((action) => (
          <AboutPlayer t={t} code={code} action={action} players={choices} />
        ))}
      {openSeats.length > 0 && (
        <PostButton
          {...tournamentAction(code, "close-seats")}
          label={words.closeSeats(t.format.all(openSeats.map(t.format.isolate)))}
          isPrimary
        />
      )}
      {children}
      {phase === "waiting" && !isLinkSaved && (
        <a id="save-link" class="button" href={`${tournamentPath(code)}/claim`}>
          {t.hostLink.ask}
        </a>
      )}
    </>
  );
};

/** Changes a waiting tournament, or opens the next with other settings. Pushes leave what is being typed alone. */
const SettingsFold: FC<TournamentProps & { action: "settings" | "again"; values: Fields }> = (props) => {
  const { t } = props.pageContext;
  const { action, values, error } = props;
  const ownError = error?.field && error.field !== "player" ? error : undefined;
  return (
    <details id={`${action}-fold`} class="fold" open={ownError !== undefined} hx-morph-skip>
      <summary class="button">{t.tournament.folds[action]}</summary>
      <PostButton
        {...tournamentAction(props.view.code, action)}
        id={`${action}-with`}
        class="card fields settings"
        label={t.tournament.foldAnswers[action]}
        isPrimary
        navigates
      >
        <SettingsFields t={t} values={values} error={ownError} />
      </PostButton>
    </details>
  );
};
