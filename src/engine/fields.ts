import { isRefusal, type Refused } from "./refusal";

/** What a form, a query or a JSON body said, as text. */
export type Fields = Partial<Record<string, string>>;

export type FieldRefusal =
  | { refused: "not_a_choice"; field: string; choices: readonly string[] }
  | { refused: "not_a_number"; field: string; min: number; max: number }
  | { refused: "not_together"; field: string; other: string }
  | { refused: "too_long"; field: string; max: number };

/** One of the choices, in any capitalisation. A field that is missing or empty means the fallback. */
export function parseChoice<Choice extends string>(
  fields: Fields,
  field: string,
  choices: readonly Choice[],
  fallback: Choice | null = choices[0],
): Choice | FieldRefusal {
  const text =
    plainDigits(fields[field] ?? "")
      .trim()
      .toLowerCase() || fallback?.toLowerCase();
  return choices.find((choice) => choice.toLowerCase() === text) ?? { refused: "not_a_choice", field, choices };
}

/** A point is not taken as a separator, since 1.000 could be one or a thousand. */
const GROUPED_IN_THOUSANDS = /^[1-9]\d{0,2}([, '’٬]\d{3})+$/;

export function parseWholeNumber<Fallback>(
  fields: Fields,
  field: string,
  { min, max, fallback }: { min: number; max: number; fallback: Fallback },
): number | Fallback | FieldRefusal {
  const typed = plainDigits(fields[field] ?? "")
    .normalize("NFKC")
    .trim();
  if (!typed) return fallback;
  const text = GROUPED_IN_THOUSANDS.test(typed) ? typed.replace(/\D/g, "") : typed;
  const value = Number(text);
  return /^\d+$/.test(text) && value >= min && value <= max ? value : { refused: "not_a_number", field, min, max };
}

type Accepted<Parsed> = { [Key in keyof Parsed]: Exclude<Parsed[Key], Refused> };
type RefusalAmong<Parsed> = Extract<Parsed[keyof Parsed], Refused>;

/** The parsed values together, or the first refusal among them. */
export function allOrRefusal<const Parsed extends object>(parsed: Parsed): Accepted<Parsed> | RefusalAmong<Parsed> {
  return (Object.values(parsed).find(isRefusal) ?? parsed) as Accepted<Parsed> | RefusalAmong<Parsed>;
}

const DIGIT = /\p{Nd}/u;

/** The digits of any script as 0 to 9. Unicode keeps each script's in order, in runs of ten. */
export function plainDigits(text: string): string {
  return text.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let zero = code;
    while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  });
}
