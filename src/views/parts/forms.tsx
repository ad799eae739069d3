import type { Child, FC, PropsWithChildren } from "hono/jsx";
import type { Refusal } from "../../engine/all-refusals";
import type { ClassAction } from "../../engine/class/act";
import type { Fields } from "../../engine/fields";
import { type Settings, settingsFields } from "../../engine/room/settings";
import { tournamentPath } from "../paths";

export const Hidden: FC<{ fields: Fields }> = ({ fields }) => (
  <>
    {Object.entries(fields).map(([name, value]) => (
      <input type="hidden" name={name} value={value} />
    ))}
  </>
);

/** Marks a form that takes a seat. A browser that keeps no cookies would lose that seat at once. */
export const NEEDS_COOKIES: Fields = { cookies: "needed" };

interface FieldProps {
  id?: string;
  label: string;
  name: string;
  value?: string | number;
}

export interface SelectProps extends FieldProps {
  options: readonly (readonly [value: string, text: string])[];
  isRequired?: boolean;
}

export const Select: FC<PropsWithChildren<SelectProps>> = ({
  id,
  label,
  name,
  value,
  options,
  isRequired,
  children,
}) => (
  <label class="field">
    {label}
    <select id={id} name={name} required={isRequired}>
      {options.map(([option, text]) => (
        <option value={option} selected={option === value}>
          {text}
        </option>
      ))}
      {children}
    </select>
  </label>
);

export const TextField: FC<FieldProps & { isNumber?: boolean }> = ({ id, name, label, value, isNumber }) => (
  <label class="field">
    {label}
    <input id={id} name={name} value={value} inputmode={isNumber ? "numeric" : undefined} autocomplete="off" />
  </label>
);

export const NameField: FC<{
  id: string;
  label: string;
  value: string | null;
  name?: string;
}> = ({ id, label, value, name = "name" }) => (
  <label class="field">
    {label}
    <input id={id} name={name} value={value ?? undefined} autocomplete="nickname" dir="auto" />
  </label>
);

/** A form that takes a seat. Morphs skip one with fields, so that a push cannot undo what is being typed. */
export const SeatButton: FC<PropsWithChildren<PostButtonProps>> = ({ fields, ...button }) => (
  <PostButton
    {...button}
    fields={{ ...fields, ...NEEDS_COOKIES }}
    isPrimary
    navigates
    hx-morph-skip={button.children ? true : undefined}
  />
);

/** What was wrong with the last request. It is there when empty too, so that screen readers notice it fill. */
export const Alert: FC<{ message?: string; id?: string }> = ({ message, id = "alert" }) => (
  <p id={id} class="alert" role="alert">
    {message}
  </p>
);

/** Opens a room in one tap, and leaves the lobby's remembered options alone. */
export const StartButton: FC<{ id: string; settings: Settings; label: string; fields?: Fields }> = ({
  id,
  settings,
  label,
  fields,
}) => <SeatButton url="/rooms" id={id} fields={{ ...settingsFields(settings), ...fields, once: "1" }} label={label} />;

export interface PostFormProps {
  url: string;
  id?: string;
  class?: string;
  fields?: Fields;
  /** Loads the answer as a page, where otherwise htmx would swap it in. */
  navigates?: boolean;
  "hx-morph-skip"?: boolean;
  "hx-sync"?: string;
}

/** An ordinary form, which htmx sends in the background when scripts are on. */
export const PostForm: FC<PropsWithChildren<PostFormProps>> = ({ url, fields, navigates, children, ...attributes }) => (
  <form {...attributes} method="post" action={url} hx-post={navigates ? undefined : url}>
    {fields && <Hidden fields={fields} />}
    {children}
  </form>
);

export interface PostButtonProps extends PostFormProps {
  label: Child;
  isPrimary?: boolean;
  /** The button looks disabled, but stays focusable, and says why if it is pressed. */
  isIdle?: boolean;
}

/** A form of one button, after any fields that are given as children. */
export const PostButton: FC<PropsWithChildren<PostButtonProps>> = ({
  id,
  label,
  isPrimary,
  isIdle,
  children,
  ...form
}) => (
  <PostForm class={children ? "inline" : undefined} {...form} id={`${id}-form`}>
    {children}
    <button
      type="submit"
      id={id}
      class={isPrimary ? "button primary" : "button"}
      aria-disabled={isIdle ? "true" : undefined}
    >
      {label}
    </button>
  </PostForm>
);

/** A request that was refused: why, which field was at fault, and what was sent. */
export interface FormError {
  message: string;
  field?: string;
  typed: Fields;
}

export function formErrorOf(refusal: Refusal, message: string, typed: Fields): FormError {
  return { message, field: "field" in refusal ? refusal.field : undefined, typed };
}

/** The fields, by name, with any message just after the one that it is about. The page opens scrolled to it. */
export const FieldList: FC<{ fields: Record<string, Child>; error?: FormError }> = ({ fields, error }) => (
  <>
    {Object.entries(error && !((error.field ?? "") in fields) ? { [error.field ?? ""]: null, ...fields } : fields).map(
      ([name, field]) =>
        error && name === (error.field ?? "") ? (
          <div class="faulty" tabindex={-1} autofocus>
            {field}
            <Alert id="field-alert" message={error.message} />
          </div>
        ) : (
          field
        ),
    )}
  </>
);

export function tournamentAction(code: string, action: ClassAction["type"] | "delete"): PostFormProps {
  return { id: action, url: `${tournamentPath(code)}/${action}` };
}
