import { html } from "hono/html";
import type { FC } from "hono/jsx";
import type { Messages } from "../../i18n/messages";
import { POLL_HEADER } from "../../protocol/messages";

/**
 * The ways in which a page keeps up: a socket that pushes its changes, a request that the browser code repeats while
 * there is no socket, and a link for when there are no scripts.
 */
export const Live: FC<{ t: Messages; path: string; hasSocket: boolean; query?: string }> = ({
  t,
  path,
  hasSocket,
  query = "",
}) => (
  <>
    <div
      id="poll"
      hidden
      hx-get={path + query}
      hx-trigger="poll"
      hx-headers={JSON.stringify({ [POLL_HEADER]: "true" })}
    />
    {hasSocket && (
      <>
        <div id="live" hidden hx-ws:connect={`${path}/live${query}`} />
        <p
          id="connection"
          class="toast"
          role="status"
          data-down={t.site.reconnecting}
          data-slow={t.site.polling}
          data-paused={t.site.paused}
        />
        <script src="/assets/socket.js" defer />
        <noscript>
          <a class="button" href={path + query}>
            {t.site.refresh}
          </a>
        </noscript>
      </>
    )}
  </>
);

/** With scripts off, the page loads this address after a while. Written as JSX, Hono would hoist it into the head. */
export const Refresh: FC<{ path: string; seconds: number }> = ({ path, seconds }) => (
  <noscript>{html`<meta http-equiv="refresh" content="${seconds}; url=${path}">`}</noscript>
);
