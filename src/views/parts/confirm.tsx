import type { Child, FC, PropsWithChildren } from "hono/jsx";
import type { Messages } from "../../i18n/messages";

interface ConfirmProps {
  t: Messages;
  id: string;
  label: Child;
  question: string;
}

/** A button that only asks. The form that acts is in its popover, which needs no script and closes on Escape. */
export const Confirm: FC<PropsWithChildren<ConfirmProps>> = ({ t, id, label, question, children }) => (
  <>
    <button type="button" id={id} class="button" popovertarget={`${id}-question`}>
      {label}
    </button>
    <div id={`${id}-question`} class="card" popover="auto" role="alertdialog" aria-label={question}>
      <p>{question}</p>
      <div class="actions">
        <button type="button" class="button primary" popovertarget={`${id}-question`} autofocus>
          {t.site.cancel}
        </button>
        {children}
      </div>
    </div>
  </>
);
