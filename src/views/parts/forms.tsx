import type { FC } from "hono/jsx";
import type { Fields } from "../../engine/fields";

export const Hidden: FC<{ fields: Fields }> = ({ fields }) => (
  <>
    {Object.entries(fields).map(([name, value]) => (
      <input type="hidden" name={name} value={value} />
    ))}
  </>
);

/** Marks a form that takes a seat. A browser that keeps no cookies would lose that seat at once. */
export const NEEDS_COOKIES: Fields = { cookies: "needed" };

export interface SelectProps {
  id?: string;
  label: string;
  name: string;
  value: string;
  options: readonly (readonly [value: string, text: string])[];
}

export const Select: FC<SelectProps> = ({ id, label, name, value, options }) => (
  <label class="field">
    {label}
    <select id={id} name={name}>
      {options.map(([option, text]) => (
        <option value={option} selected={option === value}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

export const TextField: FC<{ name: string; label: string; value?: string | number; isNumber?: boolean }> = ({
  name,
  label,
  value,
  isNumber,
}) => (
  <label class="field">
    {label}
    <input name={name} value={value} inputmode={isNumber ? "numeric" : undefined} autocomplete="off" />
  </label>
);

export const NameField: FC<{ id: string; label: string; value: string | null }> = ({ id, label, value }) => (
  <label class="field">
    {label}
    <input id={id} name="name" value={value ?? undefined} autocomplete="nickname" dir="auto" />
  </label>
);

/** What was wrong with the last request. It is there when empty too, so that screen readers notice it fill. */
export const Alert: FC<{ message?: string; id?: string }> = ({ message, id = "alert" }) => (
  <p id={id} class="alert" role="alert">
    {message}
  </p>
);
