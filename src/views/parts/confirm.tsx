import type { FC, PropsWithChildren } from "hono/jsx";
import type { Messages } from "../../i18n/messages";
import { PostButton, type PostButtonProps } from "./forms";

interface ConfirmProps extends PostButtonProps {
  t: Messages;
  question: string;
  /** The label of the button that acts, where that differs from the one that asks. */
  answer?: string;
}

/**
 * A button that only asks. The form that acts is in a modal dialog, which a tap on the dimmed page closes.
 * It opens with no script, by `command`, or in older browsers as a popover that covers the page.
 */
export const Confirm: FC<PropsWithChildren<ConfirmProps>> = ({
  t,
  id,
  label,
  question,
  answer = label,
  isPrimary,
  ...form
}) => {
  const dialog = { type: "button", commandfor: `${id}-question`, popovertarget: `${id}-question` } as const;
  return (
    <div class="confirm">
      <button {...dialog} command="show-modal" id={id} class={isPrimary ? "button primary" : "button"}>
        {label}
      </button>
      <dialog id={`${id}-question`} popover="auto" role="alertdialog" aria-label={question}>
        <button {...dialog} command="close" class="veil" tabindex={-1} aria-label={t.site.close} />
        <div class="card">
          <p>{question}</p>
          <PostButton {...form} id={`${id}-confirmed`} label={answer} />
        </div>
        <button {...dialog} command="close" id={`${id}-back`} class="button primary" autofocus>
          {t.site.cancel}
        </button>
      </dialog>
    </div>
  );
};
