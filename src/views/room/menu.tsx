import type { FC } from "hono/jsx";
import { screenOf } from "../games";
import { Confirm } from "../parts/confirm";
import { NameField } from "../parts/forms";
import { NameForm } from "../parts/greeting";
import { staticPart } from "../parts/static-part";
import { type RoomProps, roomAction } from "../play/context";
import { ClaimOffer } from "./invitation";
import { hasBegun } from "./opponent";

/** What lies under the game. The switches are there in every state, so that a morph keeps how they are set. */
export const Notes: FC<RoomProps> = ({ context }) => {
  const { t, pageContext, room, path } = context;
  const { game, options } = room.settings;
  const screen = screenOf(game);
  return (
    <div id="notes">
      {room.may.freeSeat && <FreeSeat context={context} />}
      <label id="typing-switch" class="switch scripted">
        <input type="checkbox" id="typing" hx-morph-skip /> {t.room.typing}
      </label>
      <details id="menu">
        <summary>{t.site.more}</summary>
        <label id="switches" class="switch scripted">
          <input type="checkbox" id="sound" /> {t.room.sound}
        </label>
        {staticPart(`rules ${t.code} ${game} ${options.variant}`, () => (
          <details id="rules">
            <summary>{t.lobby.rules}</summary>
            {screen.rules(t, options.variant)}
            <p class="note">{t[game].keys}</p>
          </details>
        ))}
        {(room.status === "playing" || room.status === "over") && screen.notes?.(context)}
        {room.token && <ClaimOffer context={context} token={room.token} />}
        {room.you !== null && !room.tournament && hasBegun(room) && (
          <NameForm pageContext={pageContext} id="menu-name" label={t.greeting.yourName} path={path}>
            <SecondName context={context} id="menu-second-name" />
          </NameForm>
        )}
      </details>
    </div>
  );
};

/** At one screen, the second player is named in the same form as the first. */
export const SecondName: FC<RoomProps & { id: string }> = ({ context: { t, room }, id }) =>
  room.settings.opponent === "local" ? (
    <NameField id={id} name="second" label={t.greeting.secondName} value={room.seats[1].name} />
  ) : null;

const FreeSeat: FC<RoomProps> = ({ context }) => {
  const { t, room, names } = context;
  return (
    <Confirm
      t={t}
      {...roomAction(context, "free-seat")}
      label={t.invite.someoneElse}
      question={t.invite.confirmFreeSeat(names[1])}
    >
      {!room.isUnplayed && (
        <label class="switch">
          <input type="checkbox" name="keep" value="1" hx-morph-skip /> {t.invite.keepScore(names[1])}
        </label>
      )}
    </Confirm>
  );
};
