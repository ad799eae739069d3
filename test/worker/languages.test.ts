import { expect, test } from "vitest";
import { LANGUAGES, messagesFor } from "../../src/i18n/messages";
import { friendRoom, soloRoom, statusOf, textOf, Visitor } from "./visitor";

const speaking = (language) => ({ headers: { "Accept-Language": language } });

test.each([
  ["es-MX,es;q=0.9", 'lang="es" dir="ltr"'],
  ["es-419", 'lang="es" dir="ltr"'],
  ["ar-EG", 'lang="ar" dir="rtl"'],
  ["zh-Hans-CN", 'lang="zh" dir="ltr"'],
])("a browser that asks for %s gets it, and no other language's words", async (asked, attributes) => {
  const page = await new Visitor(speaking(asked)).html("/lobby");
  expect(page).toContain(`<html ${attributes}>`);
  expect(LANGUAGES.filter(({ site }) => page.includes(site.tagline))).toHaveLength(1);
});

test.each([
  ["rock", ["PIEDRA", "¡Roca!", "حَجَر", "حـــجرة", "\u200fصخره", "石头。", "錘子", "shitou"]],
  ["paper", ["hoja", "وَرَقَة", "ورقه", "布", "包袱"]],
  ["scissors", ["Tijeras", "مِقَصّ", "剪子", "jiǎndāo"]],
  ["well", ["pozo", "بئر", "بير", "井"]],
])("%s can be typed in regional words, with or without marks", async (weapon, words) => {
  const { player, room } = await soloRoom({ game: "rps", variant: "well" });
  for (const word of words) expect([word, (await player.play(room, word)).last?.moves[0]]).toEqual([word, weapon]);
});

test("in Spanish, p could be two throws", async () => {
  const { player, room } = await soloRoom({ game: "rps" }, speaking("es"));
  expect((await player.play(room, "p")).message).toBe("¿Quisiste decir piedra o papel?");
});

test("in Arabic, names and scores are kept apart from the sentence", async () => {
  const { host, guest, room } = await friendRoom({ game: "rps" });
  await host.json("/preferences", { lang: "ar" });
  await host.play(room, "paper");
  await guest.play(room, "rock");
  const page = await host.html(room);
  expect(statusOf(page)).toContain("\u2068Ana\u2069");
  expect(textOf(page, "score")).toBe("\u20671–0\u2069");
});

test("in Arabic, a count takes the form of the noun that its number calls for", () => {
  expect([1, 2, 3, 10, 11, 100, 103].map((count) => messagesFor("ar").lobby.rounds(count))).toEqual([
    "جولة واحدة",
    "جولتان",
    "3 جولات",
    "10 جولات",
    "11 جولة",
    "100 جولة",
    "103 جولات",
  ]);
});

test.each(LANGUAGES)("$code has a different given name for everyone in the largest tournament", ({ tournament }) => {
  expect(new Set(tournament.givenNames()).size).toBeGreaterThan(512);
});
