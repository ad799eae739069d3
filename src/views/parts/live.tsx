import { html } from "hono/html";
import type { FC, PropsWithChildren } from "hono/jsx";
import type { Messages } from "../../i18n/messages";
import { minutesAndSeconds } from "../../protocol/clock";
import { POLL_HEADER } from "../../protocol/messages";
import { Alert } from "./forms";

interface LiveProps {
  t: Messages;
  /** The id of the element that answers and pushes replace. */
  target: string;
  path: string;
  query?: string;
  hasSocket: boolean;
  /** An alert that stays on the page through pushes. */
  message?: string;
}

/** Keeps its contents current: by a socket, by polling while there is none, or by a link when scripts are off. */
export const Live: FC<PropsWithChildren<LiveProps>> = ({
  t,
  target,
  path,
  query = "",
  hasSocket,
  message,
  children,
}) => (
  <div hx-target:inherited={`#${target}`} hx-swap:inherited="outerMorph" hx-sync:inherited="drop">
    {message && <Alert id="lasting-alert" message={message} />}
    <div
      id="poll"
      hidden
      hx-get={path + query}
      hx-trigger="poll"
      hx-headers={`{"${POLL_HEADER}":"true"}`}
      data-socket={hasSocket ? `${path}/live${query}` : undefined}
    />
    {hasSocket && (
      <>
        <p
          id="connection"
          class="toast"
          role="status"
          data-down={t.site.reconnecting}
          data-slow={t.site.polling}
          data-paused={t.site.paused}
        />
        <noscript>
          <a class="button" href={path + query}>
            {t.site.refresh}
          </a>
        </noscript>
      </>
    )}
    {children}
  </div>
);

/** With scripts off, the page loads this address after a while. Written as JSX, Hono would hoist it into the head. */
export const Refresh: FC<{ path: string; seconds: number }> = ({ path, seconds }) => (
  <noscript>{html`<meta http-equiv="refresh" content="${seconds}; url=${path}">`}</noscript>
);

interface CountdownProps {
  label: string;
  milliseconds: number;
  /** When the countdown runs out by the server's clock, which tells it from another. Null while it is paused. */
  deadline: number | null;
}

/** The browser code counts down from here, so that a phone with the wrong time shows the right clock. */
export const Countdown: FC<CountdownProps> = ({ label, milliseconds, deadline }) => (
  <span id="countdown" role="timer" aria-label={label} data-left={milliseconds} data-deadline={deadline ?? undefined}>
    {minutesAndSeconds(milliseconds)}
  </span>
);
