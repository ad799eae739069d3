import type { FC } from "hono/jsx";
import type { Fields } from "../../engine/fields";
import type { RoomAction } from "../../engine/room/act";
import type { PostFormProps } from "../parts/forms";
import { PostForm } from "../parts/forms";
import type { RoomContext, RoomProps } from "./context";

/** Where a form posts an action, with the turn that it was made for. */
export function roomAction({ path, room }: RoomContext, action: RoomAction["type"], fields?: Fields): PostFormProps {
  return { id: action, url: `${path}/${action}`, fields: { turn: String(room.turn), ...fields } };
}

export const TypedMove: FC<RoomProps & { label: string }> = ({ context, label }) => (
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
