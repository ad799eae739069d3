import { html } from "hono/html";
import type { FC, PropsWithChildren } from "hono/jsx";
import type { Scene } from "./scene";

interface ActionFormProps {
  scene: Scene;
  id: string;
  action: "move" | "again" | "resign" | "undo" | "stop";
  class?: string;
}

/** An ordinary form, which htmx sends in the background when scripts are on. */
export const ActionForm: FC<PropsWithChildren<ActionFormProps>> = ({ scene, id, action, class: classes, children }) => {
  const url = `${scene.path}/${action}`;
  return html`<form id="${id}" class="${classes}" method="post" action="${url}" hx-post="${url}">
<input type="hidden" name="turn" value="${scene.room.turn}">${children}</form>`;
};

interface ActionButtonProps {
  scene: Scene;
  action: ActionFormProps["action"];
  label: string;
  /** It stays focusable, and says why if it is pressed. */
  isIdle?: boolean;
}

export const ActionButton: FC<ActionButtonProps> = ({ scene, action, label, isIdle = false }) => (
  <ActionForm scene={scene} id={`${action}-form`} action={action}>
    {html`<button id="${action}" class="${action === "again" ? "button primary" : "button"}"${isIdle && html` aria-disabled="true"`}>${label}</button>`}
  </ActionForm>
);

export const StopButton: FC<{ scene: Scene }> = ({ scene }) => (
  <ActionButton scene={scene} action="stop" label={scene.t.room.stop} />
);

export const TypedMove: FC<{ scene: Scene; label: string }> = ({ scene, label }) => (
  <ActionForm scene={scene} id="typed-form" action="move" class="inline">
    {html`<input id="typed" name="move" value="${scene.typed}" aria-label="${label}" placeholder="${label}"
autocomplete="off" autocapitalize="off"><button class="button">${scene.t.room.send}</button>`}
  </ActionForm>
);
