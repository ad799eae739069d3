import { isRefusal, type Refusal } from "./refusal";

/** What a form, a query or a JSON body said, as text. */
export type Fields = Partial<Record<string, string>>;

/** One of the choices, in any capitalisation. A field that is missing or empty means the fallback. */
export function parseChoice<Choice extends string>(
  fields: Fields,
  field: string,
  choices: readonly Choice[],
  fallback: Choice | null = choices[0],
): Choice | Refusal {
  const text = fields[field]?.trim().toLowerCase() || fallback?.toLowerCase();
  return choices.find((choice) => choice.toLowerCase() === text) ?? { refused: "not_a_choice", field, choices };
}

export function parseWholeNumber<Fallback>(
  fields: Fields,
  field: string,
  { min, max, fallback }: { min: number; max: number; fallback: Fallback },
): number | Fallback | Refusal {
  const text = fields[field]?.trim();
  if (!text) return fallback;
  const value = Number(text);
  return /^\d+$/.test(text) && value >= min && value <= max ? value : { refused: "not_a_number", field, min, max };
}

type Accepted<Parsed> = { [Key in keyof Parsed]: Exclude<Parsed[Key], Refusal> };

/** The parsed values together, or the first refusal among them. */
export function allOrRefusal<const Parsed extends object>(parsed: Parsed): Accepted<Parsed> | Refusal {
  return Object.values(parsed).find(isRefusal) ?? (parsed as Accepted<Parsed>);
}
