import type { FC, PropsWithChildren } from "hono/jsx";
import type { RoomContext } from "./context";

interface ActionFormProps {
  context: RoomContext;
  id: string;
  action: "move" | "again" | "resign" | "undo" | "stop";
  class?: string;
}

/** An ordinary form, which htmx sends in the background when scripts are on. */
export const ActionForm: FC<PropsWithChildren<ActionFormProps>> = ({
  context,
  id,
  action,
  class: classes,
  children,
}) => {
  const url = `${context.path}/${action}`;
  return (
    <form id={id} class={classes} method="post" action={url} hx-post={url}>
      <input type="hidden" name="turn" value={context.room.turn} />
      {children}
    </form>
  );
};

interface ActionButtonProps {
  context: RoomContext;
  action: ActionFormProps["action"];
  label: string;
  /** It stays focusable, and says why if it is pressed. */
  isIdle?: boolean;
}

export const ActionButton: FC<ActionButtonProps> = ({ context, action, label, isIdle = false }) => (
  <ActionForm context={context} id={`${action}-form`} action={action}>
    <button
      type="submit"
      id={action}
      class={action === "again" ? "button primary" : "button"}
      aria-disabled={isIdle ? "true" : undefined}
    >
      {label}
    </button>
  </ActionForm>
);

export const StopButton: FC<{ context: RoomContext }> = ({ context }) => (
  <ActionButton context={context} action="stop" label={context.t.room.stop} />
);

export const TypedMove: FC<{ context: RoomContext; label: string }> = ({ context, label }) => (
  <ActionForm context={context} id="typed-form" action="move" class="inline">
    <input
      id="typed"
      name="move"
      value={context.typed}
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      autocapitalize="off"
    />
    <button type="submit" class="button" name="typed">
      {context.t.room.send}
    </button>
  </ActionForm>
);
