import type { FC } from "hono/jsx";
import { GAME_IDS, gameOf } from "../../engine/games";
import { isRefusal } from "../../engine/refusal";
import { achievementOf, nextLevel } from "../../engine/room/levels";
import { choiceFields, isChallenge, isSameGame, parseGameChoice } from "../../engine/room/settings";
import { otherSeat } from "../../engine/seats";
import { gameInWords, lengthInWords, screenOf } from "../games";
import { Confirm } from "../parts/confirm";
import { PostButton, PostForm, StartButton } from "../parts/forms";
import { Icon } from "../parts/icon";
import { type RoomProps, roomAction } from "../play/context";
import { shownTally } from "./scoreboard";
import { BackToTournament } from "./tournament";

/** Everything that can be pressed, other than the moves. */
export const Controls: FC<RoomProps> = ({ context }) => {
  const { t, room } = context;
  const { game, options, opponent } = room.settings;
  const hasEnded = room.status === "over" || room.status === "stopped";
  return (
    <div id="controls" class="stack">
      <div id="actions" class="actions">
        <Buttons context={context} />
      </div>
      {room.you !== null && hasEnded && opponent === "friend" && !room.hasFreeSeat && !room.tournament && (
        <OtherGames context={context} />
      )}
      {room.you !== null && room.status === "playing" && (
        <TypedMove context={context} label={screenOf(game).typingPrompt(t, options.variant)} />
      )}
    </div>
  );
};

const Buttons: FC<RoomProps> = ({ context }) => {
  const { t, room, names, sides } = context;
  const { buttons, isUnderWay } = screenOf(room.settings.game);
  if (room.tournament && (room.result || room.you === null)) return <BackToTournament context={context} />;
  if (room.you === null) return room.result || room.status === "stopped" ? <LobbyLink context={context} /> : null;
  const countsOnceStopped = shownTally({ ...room, status: "stopped" }).counts;
  const stop = <PostButton {...roomAction(context, "stop")} label={t.room.stopPlaying} />;
  switch (room.status) {
    case "waiting":
      return <PostButton {...roomAction(context, "stop")} id="cancel" label={t.invite.cancel} />;
    case "playing":
      return (
        <>
          {buttons?.(context)}
          {gameOf(room.settings.game).canResign && !room.tournament && (
            <Confirm
              t={t}
              {...roomAction(context, "resign")}
              label={t.room.resign}
              question={t.room.confirmResign(
                names[room.settings.opponent === "local" ? otherSeat(room.toMove[0]) : sides[1]],
              )}
            />
          )}
          {isUnderWay(room.play) || room.tournament ? (
            <Confirm
              t={t}
              {...roomAction(context, "stop")}
              label={t.room.stopPlaying}
              answer={t.room.stop}
              question={room.tournament ? t.tournament.confirmStop : t.room.confirmStop[countsOnceStopped]}
            />
          ) : (
            stop
          )}
        </>
      );
    case "over":
      return (
        <>
          <PlayAgainButtons context={context} />
          {buttons?.(context)}
          {stop}
        </>
      );
    case "stopped":
      return (
        <>
          <PlayAgainButtons context={context} />
          {room.result && isChallenge(room.settings) && buttons?.(context)}
          <LobbyLink context={context} />
        </>
      );
  }
};

const LobbyLink: FC<RoomProps> = ({ context }) => (
  <a id="to-lobby" class="button" href="/lobby">
    {context.t.site.lobby}
  </a>
);

/** The one plain next step comes first: the friend's offer, the next level, or the same again. */
const PlayAgainButtons: FC<RoomProps> = ({ context }) => {
  const { t, room, sides } = context;
  const { settings } = room;
  const [own, theirs] = sides.map((seat) => room.offers[seat]);
  const achievement = achievementOf(room);
  const opponent = achievement && nextLevel(achievement);
  const offer = theirs && !isSameGame(theirs, settings) ? theirs : null;
  const isMatch = settings.opponent === "friend" || lengthInWords(t, settings) !== null;
  const label = isMatch ? t.room.rematch : t.room.again;
  return (
    <>
      {/* Its id names the offer, so that a tap meant for one offer cannot accept another. */}
      {offer && (
        <PostButton
          {...roomAction(context, "again", choiceFields(offer))}
          id={`accept-${Object.values(choiceFields(offer)).join("-")}`}
          label={t.room.accept}
          isPrimary
        />
      )}
      {opponent && (
        <StartButton
          id="next-level"
          settings={{ ...settings, opponent }}
          label={t.room.nextLevel(t.opponents[opponent])}
        />
      )}
      <PostButton
        {...roomAction(context, "again")}
        label={room.hasFreeSeat ? t.invite.again : label}
        isPrimary={!offer && !opponent && !screenOf(settings.game).hasOwnEnding?.(context)}
        isIdle={own !== null && isSameGame(own, settings)}
      />
    </>
  );
};

const OtherGames: FC<RoomProps> = ({ context }) => (
  <details id="other-games">
    <summary>{context.t.room.somethingElse}</summary>
    {GAME_IDS.flatMap((game) => screenOf(game).offers.map((fields) => ({ game, ...fields }))).map((fields, index) => {
      const choice = parseGameChoice(fields);
      if (isRefusal(choice) || isSameGame(choice, context.room.settings)) return null;
      const own = context.room.offers[context.sides[0]];
      const isOffered = own !== null && isSameGame(own, choice);
      const label = [
        <Icon name={choice.game} />,
        gameInWords(context.t, choice),
        isOffered && <b class="offered">{context.t.room.offered}</b>,
      ];
      return <PostButton {...roomAction(context, "again", fields)} id={`offer-${index}`} label={label} />;
    })}
  </details>
);

const TypedMove: FC<RoomProps & { label: string }> = ({ context, label }) => (
  <PostForm {...roomAction(context, "move", { typed: "1" })} id="typed-form" class="inline" hx-sync="queue all">
    <input
      id="typed"
      name="move"
      value={context.typedMove}
      autofocus={context.typedMove !== undefined}
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      autocapitalize="off"
    />
    <button type="submit" id="send" class="button">
      {context.t.room.send}
    </button>
  </PostForm>
);
