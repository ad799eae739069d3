import type { Child, FC, PropsWithChildren } from "hono/jsx";
import type { Fields } from "../../engine/fields";
import type { Action } from "../../engine/room/act";
import { Confirm } from "../parts/confirm";
import { Hidden } from "../parts/forms";
import type { RoomProps } from "./context";

interface ActionFormProps extends RoomProps {
  id?: string;
  action: Action["type"];
  class?: string;
  fields?: Fields;
}

/** An ordinary form, which htmx sends in the background when scripts are on. */
export const ActionForm: FC<PropsWithChildren<ActionFormProps>> = ({
  context,
  id,
  action,
  fields,
  children,
  ...rest
}) => {
  const url = `${context.path}/${action}`;
  return (
    <form id={id} class={rest.class} method="post" action={url} hx-post={url}>
      <input type="hidden" name="turn" value={context.room.turn} />
      {fields && <Hidden fields={fields} />}
      {children}
    </form>
  );
};

interface ActionButtonProps extends Omit<ActionFormProps, "class"> {
  label: Child;
  isPrimary?: boolean;
  /** It stays focusable, and says why if it is pressed. */
  isIdle?: boolean;
}

export const ActionButton: FC<ActionButtonProps> = ({
  context,
  action,
  id = action,
  fields,
  label,
  isPrimary,
  isIdle,
}) => (
  <ActionForm context={context} id={`${id}-form`} action={action} fields={fields}>
    <button
      type="submit"
      id={id}
      class={isPrimary ? "button primary" : "button"}
      aria-disabled={isIdle ? "true" : undefined}
    >
      {label}
    </button>
  </ActionForm>
);

/** The same, behind a question that says what will be lost. */
export const ConfirmedAction: FC<ActionButtonProps & { question: string }> = ({ context, action, label, question }) => (
  <Confirm t={context.t} id={action} label={label} question={question}>
    <ActionButton context={context} action={action} id={`${action}-confirmed`} label={label} />
  </Confirm>
);

export const TypedMove: FC<RoomProps & { label: string }> = ({ context, label }) => (
  <form
    id="typed-form"
    class="inline"
    method="post"
    action={`${context.path}/move`}
    hx-post={`${context.path}/move`}
    hx-sync="queue all"
  >
    <Hidden fields={{ turn: String(context.room.turn), typed: "1" }} />
    <input
      id="typed"
      name="move"
      value={context.typedMove}
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      autocapitalize="off"
    />
    <button type="submit" id="send" class="button">
      {context.t.room.send}
    </button>
  </form>
);
