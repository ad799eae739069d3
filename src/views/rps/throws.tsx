import type { FC } from "hono/jsx";
import type { Rps } from "../../engine/rps/game";
import { WEAPON_SETS } from "../../engine/rps/weapons";
import { capitalise } from "../../i18n/formats";
import { Icon } from "../parts/icon";
import { staticPart } from "../parts/static-part";
import type { RoomProps } from "../room/context";
import { ActionForm } from "../room/forms";

export const Throws: FC<RoomProps<Rps>> = ({ context }) => {
  const { t, room } = context;
  const { variant, thrown } = room.play;
  const isOver = room.result !== null;
  // Against a friend, a quick second tap would wipe out the result that the first has just brought.
  const isRepeatable = room.seats[1].kind === "bot";
  return (
    <ActionForm context={context} id="throws" action="move">
      {staticPart(`throws ${t.code} ${variant} ${thrown} ${isOver} ${isRepeatable}`, () => (
        <fieldset aria-label={t.rps.throws} inert={isOver} data-repeatable={isRepeatable ? "" : undefined}>
          {WEAPON_SETS[variant].ids.map((id, weapon) => (
            <button
              type="submit"
              id={`throw-${id}`}
              class={weapon === thrown ? "button throw chosen" : "button throw"}
              name="move"
              value={id}
              aria-keyshortcuts={`${weapon + 1} ${t.rps.shortcuts[id]}`}
              aria-disabled={thrown === null ? undefined : "true"}
            >
              <Icon name={id} />
              {capitalise(t.weapons[id])}
            </button>
          ))}
        </fieldset>
      ))}
    </ActionForm>
  );
};
