export interface Formats {
  number(value: number): string;
  /** With a plus or minus sign, and at most this many decimals. */
  signed(value: number, decimals?: 0 | 1): string;
  /** From 0 to 100, to one decimal. A dash where it is undefined. */
  percent(value: number | null): string;
  /** A number with its noun. Forms that a language lacks fall back on `other`. */
  count(value: number, forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }): string;
  /** In the order of reading, so that the first figure is on the side of the first player. */
  score(first: number, second: number): string;
  all(items: readonly string[]): string;
  any(items: readonly string[]): string;
  ago(minutes: number): string;
}

export function makeFormats(locale: string): Formats {
  const numbers = new Intl.NumberFormat(locale);
  // Every move shows a few small counts, and `Intl` is slow.
  const small = Array.from({ length: 1000 }, (_, value) => numbers.format(value));
  const signed = [0, 1].map(
    (maximumFractionDigits) => new Intl.NumberFormat(locale, { signDisplay: "exceptZero", maximumFractionDigits }),
  );
  const percents = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 1 });
  const plurals = new Intl.PluralRules(locale);
  const conjunctions = new Intl.ListFormat(locale, { type: "conjunction" });
  const disjunctions = new Intl.ListFormat(locale, { type: "disjunction" });
  const times = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  const number = (value: number): string => small[value] ?? numbers.format(value);
  return {
    number,
    signed: (value, decimals = 0) => signed[decimals].format(value),
    percent: (value) => (value === null ? "–" : percents.format(value / 100)),
    count: (value, forms) => `${number(value)} ${forms[plurals.select(value)] ?? forms.other}`,
    score: (first, second) => `${number(first)}–${number(second)}`,
    all: (items) => conjunctions.format(items),
    any: (items) => disjunctions.format(items),
    ago(minutes) {
      if (minutes < 1) return times.format(0, "second");
      if (minutes < 60) return times.format(-Math.floor(minutes), "minute");
      if (minutes < 24 * 60) return times.format(-Math.floor(minutes / 60), "hour");
      return times.format(-Math.floor(minutes / (24 * 60)), "day");
    },
  };
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Someone's name in a sentence, or null for the reader: "you". */
export type Who = string | null;

/** Every word of the first list followed by every word of the second. */
export function allPairs(firsts: string, seconds: string, between = " "): string[] {
  return firsts.split(" ").flatMap((first) => seconds.split(" ").map((second) => first + between + second));
}
