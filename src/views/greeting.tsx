import type { FC } from "hono/jsx";
import { NameField } from "./fields";
import type { Reader } from "./reader";

export interface GreetingProps {
  reader: Reader;
  welcome: string;
  /** The name that the welcome used. */
  name: string;
  path: string;
  /** A name that was refused, to be corrected. */
  typedName?: string;
}

export const Greeting: FC<GreetingProps> = ({ reader: { t, name: chosen }, welcome, name, path, typedName }) => (
  <div class="greeting">
    <h1 id="heading">{welcome}</h1>
    <details open={typedName !== undefined}>
      <summary>{t.greeting.notYou(name)}</summary>
      <form class="card inline" method="post" action="/preferences">
        <input type="hidden" name="back" value={path} />
        <NameField id="own-name" label={t.greeting.yourName} value={typedName ?? chosen} />
        <button type="submit" class="button primary">
          {t.greeting.save}
        </button>
      </form>
    </details>
  </div>
);

/** Shown for as long as the reader is greeted as "Player One". */
export const NameNote: FC<{ reader: Reader }> = ({ reader: { t, name, ownerName } }) =>
  name === null && ownerName === null ? (
    <p class="note">
      <b>{t.greeting.unsetTitle}</b> {t.greeting.unsetDeployed} <code>npx wrangler secret put PLAYER_NAME</code>.{" "}
      {t.greeting.unsetLocal} <code>PLAYER_NAME=Jon</code>
    </p>
  ) : null;
