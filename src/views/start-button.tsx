import type { FC } from "hono/jsx";
import { type Settings, settingsFields } from "../engine/room/settings";
import { Hidden, NEEDS_COOKIES } from "./parts/forms";

/** Opens a room in one tap, and leaves the lobby's remembered options alone. */
export const StartButton: FC<{ id: string; settings: Settings; label: string }> = ({ id, settings, label }) => (
  <form method="post" action="/rooms">
    <Hidden fields={{ ...settingsFields(settings), ...NEEDS_COOKIES, once: "1" }} />
    <button type="submit" id={id} class="button primary">
      {label}
    </button>
  </form>
);
