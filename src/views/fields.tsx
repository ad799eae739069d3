import type { FC } from "hono/jsx";

export interface SelectProps {
  label: string;
  name: string;
  value: string;
  options: readonly (readonly [value: string, text: string])[];
}

export const Select: FC<SelectProps> = ({ label, name, value, options }) => (
  <label class="field">
    {label}
    <select name={name}>
      {options.map(([option, text]) => (
        <option value={option} selected={option === value}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

export const NameField: FC<{ id: string; label: string; value: string | null }> = ({ id, label, value }) => (
  <label class="field">
    {label}
    <input id={id} name="name" value={value ?? undefined} autocomplete="nickname" dir="auto" />
  </label>
);

/** What was wrong with the last request. It is there when empty too, so that screen readers notice it fill. */
export const Alert: FC<{ message?: string }> = ({ message }) => (
  <p id="alert" class="alert" role="alert">
    {message}
  </p>
);
