import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { NameField, PostButton } from "./forms";
import type { PageContext } from "./page-context";

interface NameFormProps {
  pageContext: PageContext;
  id: string;
  label: string;
  /** The page to come back to. */
  path: string;
  /** A name that was refused, to be corrected. */
  typedName?: string;
}

/** The form for a name. Morphs skip it, so that a push cannot undo what is being typed. */
export const NameForm: FC<PropsWithChildren<NameFormProps>> = ({
  pageContext: { t, name },
  id,
  label,
  path,
  typedName,
  children,
}) => (
  <PostButton
    id={`${id}-save`}
    url="/preferences"
    fields={{ back: path }}
    label={t.greeting.save}
    navigates
    hx-morph-skip
  >
    <NameField id={id} label={label} value={typedName ?? name} />
    {children}
  </PostButton>
);

/** A longer name would not fit in "Not Jon?". */
const SHORT_NAME = 8;

interface GreetingProps extends Omit<NameFormProps, "id" | "label"> {
  welcome: string;
  /** The name that the welcome used. */
  name: string;
  moreFields?: Child;
}

export const Greeting: FC<PropsWithChildren<GreetingProps>> = ({
  pageContext,
  welcome,
  name,
  path,
  typedName,
  moreFields,
  children,
}) => (
  <div class="greeting">
    <h1 id="heading">{welcome}</h1>
    <details id="rename" open={typedName !== undefined}>
      <summary>{pageContext.t.greeting.notYou(name.length > SHORT_NAME ? null : name)}</summary>
      <NameForm
        pageContext={pageContext}
        id="own-name"
        label={pageContext.t.greeting.yourName}
        path={path}
        typedName={typedName}
      >
        {moreFields}
      </NameForm>
    </details>
    {children}
  </div>
);

/** Tells an owner how to set their name, for as long as the reader is greeted as "Player One". */
export const NameNote: FC<{ pageContext: PageContext }> = ({ pageContext: { t, name, ownerName } }) =>
  name === null && ownerName === null ? (
    <p class="note">
      <b>{t.greeting.unsetTitle}</b> {t.greeting.unsetDeployed} <code>npx wrangler secret put PLAYER_NAME</code>.{" "}
      {t.greeting.unsetLocal} <code>PLAYER_NAME=Jon</code>. {t.greeting.unsetCommand} <code>--name Jon</code>
    </p>
  ) : null;
