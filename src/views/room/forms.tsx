import type { FC, PropsWithChildren } from "hono/jsx";
import type { Scene } from "./scene";

interface ActionFormProps {
  scene: Scene;
  id: string;
  action: "move" | "again" | "resign" | "undo" | "stop";
  class?: string;
}

/** An ordinary form, which htmx sends in the background when scripts are on. */
export const ActionForm: FC<PropsWithChildren<ActionFormProps>> = ({ scene, id, action, class: classes, children }) => (
  <form id={id} class={classes} method="post" action={`${scene.path}/${action}`} hx-post={`${scene.path}/${action}`}>
    <input type="hidden" name="turn" value={scene.room.turn} />
    {children}
  </form>
);

interface ActionButtonProps {
  scene: Scene;
  action: ActionFormProps["action"];
  label: string;
  /** It stays focusable, and says why if it is pressed. */
  isIdle?: boolean;
}

export const ActionButton: FC<ActionButtonProps> = ({ scene, action, label, isIdle }) => (
  <ActionForm scene={scene} id={`${action}-form`} action={action}>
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

export const StopButton: FC<{ scene: Scene }> = ({ scene }) => (
  <ActionButton scene={scene} action="stop" label={scene.t.room.stop} />
);

export const TypedMove: FC<{ scene: Scene; label: string }> = ({ scene, label }) => (
  <ActionForm scene={scene} id="typed-form" action="move" class="inline">
    <input
      id="typed"
      name="move"
      value={scene.typed}
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      autocapitalize="off"
    />
    <button type="submit" class="button">
      {scene.t.room.send}
    </button>
  </ActionForm>
);
