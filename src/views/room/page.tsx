import { Alert } from "../parts/forms";
import { NameNote } from "../parts/greeting";
import type { Page } from "../parts/layout";
import { Live } from "../parts/live";
import type { RoomContext } from "./context";
import { Room, roomTitle } from "./fragment";
import { reportOf } from "./report";
import { TournamentRefresh } from "./tournament";

export function roomPage(context: RoomContext): Page {
  const { t, reader, room, path, lastingMessage } = context;
  const report = reportOf(context);
  const isShared = room.settings.opponent === "friend" || room.you === null;
  const isShutOut = room.isCrowded && room.you === null;
  const content = (
    <div class="table" hx-target:inherited="#room" hx-swap:inherited="outerMorph" hx-sync:inherited="drop">
      {lastingMessage && <Alert id="lasting-alert" message={lastingMessage} />}
      <Live t={t} path={path} hasSocket={isShared && !isShutOut} />
      {isShutOut && (
        <p class="note">
          {t.room.crowded}{" "}
          <a class="button" href={path}>
            {t.site.refresh}
          </a>
        </p>
      )}
      <Room context={context} report={report} />
      <TournamentRefresh context={context} />
      {room.you === 0 && !room.tournament && <NameNote reader={reader} />}
    </div>
  );
  return {
    title: roomTitle(context, report),
    description: room.status === "waiting" ? t.invite.preview : undefined,
    path,
    content,
  };
}
