import { NameNote } from "../parts/greeting";
import type { Page } from "../parts/layout";
import { Live } from "../parts/live";
import type { RoomContext } from "../play/context";
import { RoomScreen, roomTitle } from "./fragment";
import { reportOf } from "./report";
import { TournamentRefresh } from "./tournament";

export function roomPage(context: RoomContext): Page {
  const { t, reader, room, path, lastingMessage } = context;
  const report = reportOf(context);
  const isShared = room.settings.opponent === "friend" || room.you === null;
  const isShutOut = room.isCrowded && room.you === null;
  const content = (
    <Live t={t} target="room" path={path} hasSocket={isShared && !isShutOut} message={lastingMessage}>
      {isShutOut && (
        <p class="note">
          {t.room.crowded} <a href={path}>{t.site.refresh}</a>
        </p>
      )}
      <RoomScreen context={context} report={report} />
      <TournamentRefresh context={context} />
      {room.you === 0 && !room.tournament && !room.dare && <NameNote reader={reader} />}
    </Live>
  );
  return {
    title: roomTitle(context, report),
    description: room.status === "waiting" ? t.invite.preview : undefined,
    path,
    content,
    follows: room.you === null ? undefined : room.tournament?.code,
  };
}
