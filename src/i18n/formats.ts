export type Direction = "ltr" | "rtl";

export interface Formats {
  number(value: number): string;
  /** A number with a plus or minus sign, and at most this many decimals. */
  signed(value: number, decimals?: 0 | 1): string;
  /** A percentage from 0 to 100, to one decimal. A dash where it is undefined. */
  percent(value: number | null): string;
  /** A number with its noun. Forms that a language lacks fall back on `other`. */
  count(value: number, forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }): string;
  /** A score in the order of reading, so that the first figure is on the side of the first player. */
  score(first: number, second: number): string;
  /** Keeps a name in one script from reordering a sentence in another. Unlike `<bdi>`, this works in titles too. */
  isolate(text: string): string;
  all(items: readonly string[]): string;
  any(items: readonly string[]): string;
  ago(minutes: number): string;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** `Intl`'s objects are slow to make, so a language that nobody reads must not make them at start-up. */
function lazily<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export function makeFormats(locale: string, direction: Direction = "ltr"): Formats {
  const numbers = lazily(() => new Intl.NumberFormat(locale));
  const signed = [0, 1].map((maximumFractionDigits) =>
    lazily(() => new Intl.NumberFormat(locale, { signDisplay: "exceptZero", maximumFractionDigits })),
  );
  const percents = lazily(() => new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 1 }));
  const plurals = lazily(() => new Intl.PluralRules(locale));
  const conjunctions = lazily(() => new Intl.ListFormat(locale, { type: "conjunction" }));
  const disjunctions = lazily(() => new Intl.ListFormat(locale, { type: "disjunction" }));
  const times = lazily(() => new Intl.RelativeTimeFormat(locale, { numeric: "auto" }));
  // Every move shows a few small counts, and `Intl` is slow to use too. Every language here has Western digits.
  const number = (value: number): string =>
    Number.isInteger(value) && value >= 0 && value < 1000 ? String(value) : numbers().format(value);
  return {
    number,
    signed(value, decimals = 0) {
      const text = signed[decimals]().format(value);
      return direction === "rtl" ? `\u2066${text}\u2069` : text;
    },
    percent: (value) => (value === null ? "–" : percents().format(value / 100)),
    count: (value, forms) => `${number(value)} ${forms[plurals().select(value)] ?? forms.other}`,
    score(first, second) {
      const score = `${number(first)}–${number(second)}`;
      return direction === "rtl" ? `\u2067${score}\u2069` : score;
    },
    isolate: (text) => (direction === "rtl" || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text),
    all: (items) => conjunctions().format(items),
    any: (items) => disjunctions().format(items),
    ago(minutes) {
      if (minutes < 1) return times().format(0, "second");
      if (minutes < 60) return times().format(-Math.floor(minutes), "minute");
      if (minutes < 24 * 60) return times().format(-Math.floor(minutes / 60), "hour");
      return times().format(-Math.floor(minutes / (24 * 60)), "day");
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
