import { isChallenge } from "../../engine/room/settings";
import { GAME_STYLES, screenOf } from "../games";
import { NameNote } from "../parts/greeting";
import type { Page } from "../parts/layout";
import { Live } from "../parts/live";
import type { RoomContext } from "../play/context";
import { RoomScreen, roomTitle } from "./fragment";
import { statusLineOf } from "./status-line";
import { TournamentRefresh } from "./tournament";

export function roomPage(context: RoomContext): Page {
  const { t, pageContext, room, path, lastingMessage } = context;
  const statusLine = statusLineOf(context);
  const { game, options } = room.settings;
  const isShared = room.settings.opponent === "friend" || room.you === null;
  const isShutOut = room.isCrowded && room.you === null;
  const ownStyles = [screenOf(game).styles?.[options.variant] ?? [], isChallenge(room.settings) ? "verdict" : []];
  const content = (
    <Live t={t} target="room" path={path} hasSocket={isShared && !isShutOut} message={lastingMessage}>
      {isShutOut && (
        <p class="note">
          {t.room.crowded} <a href={path}>{t.site.refresh}</a>
        </p>
      )}
      <RoomScreen context={context} statusLine={statusLine} />
      <TournamentRefresh context={context} />
      {room.you === 0 && !room.tournament && !room.dare && <NameNote pageContext={pageContext} />}
    </Live>
  );
  return {
    title: roomTitle(context, statusLine),
    description: room.status === "waiting" ? t.invite.preview : undefined,
    path,
    content,
    // Friends can change game without loading a page.
    styles: isShared ? [...GAME_STYLES, "together"] : ownStyles.flat(),
    isTimed: room.tournament !== undefined,
    follows: room.you === null ? undefined : room.tournament?.code,
  };
}
