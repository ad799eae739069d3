import type { FC } from "hono/jsx";
import { screenOf } from "../games";
import { staticPart } from "../parts/static-part";
import type { LiveRoom, RoomProps } from "../play/context";
import type { StatusLine } from "../play/game-screen";

/** The computer's face, and what it says. They take the place of the welcome once play is under way. */
export const Opponent: FC<RoomProps & { statusLine: StatusLine }> = ({ context, statusLine: { tone, remark } }) => {
  const { t, room } = context;
  const mood = tone === "loss" ? "gloats" : tone === "win" ? "sulks" : "waits";
  const words =
    remark ?? (room.status === "stopped" ? t.faces.bye : room.result ? t.faces[tone ?? "tie"] : t.faces.waiting);
  return (
    <>
      <div id="remark" aria-live="polite">
        {hasBegun(room) && words}
      </div>
      {staticPart(`face ${room.settings.opponent} ${mood}`, () => (
        <svg id="face" class={`icon ${mood}`} aria-hidden="true">
          <use href={`/icons.svg#face-${room.settings.opponent}`} />
          <use class="mood" href={`/icons.svg#${mood}`} />
          <use class="thinking" href="/icons.svg#waits" />
        </svg>
      ))}
    </>
  );
};

export function hasBegun({ isUnplayed, settings, play }: LiveRoom): boolean {
  return !isUnplayed || screenOf(settings.game).isUnderWay(play);
}
