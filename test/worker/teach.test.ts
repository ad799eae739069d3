import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/i18n/messages";
import { Visitor } from "./visitor";

/** Sends a lesson's form as the page has it, and returns the tournament. Null if the page offers no such form. */
async function open(teacher, lesson, path = "/teach") {
  const [section] = new RegExp(`<section id="${lesson}".*?</section>`, "s").exec(await teacher.html(path));
  const action = /action="([^"]+)"/.exec(section)?.[1];
  const hidden = [...section.matchAll(/<input type="hidden" name="(\w+)" value="([^"]*)"/g)];
  const typed = [...section.matchAll(/<textarea name="(\w+)"[^>]*>([^<]*)/g)];
  const fields = Object.fromEntries([...hidden, ...typed].map(([, name, value]) => [name, value]));
  return action ? teacher.json(action, fields) : null;
}

test.each(LANGUAGES)("in $code, each button opens its lesson already set up", async ({ code, teach }) => {
  const expected = {
    one: { game: "rps", mode: "arena" },
    two: { game: "rps", mode: "programs" },
    three: { game: "tictactoe", mode: "programs" },
    homework: { game: "rps", mode: "programs" },
  };
  for (const [lesson, settings] of Object.entries(expected)) {
    const teacher = new Visitor({ headers: { "Accept-Language": code } });
    expect(await open(teacher, lesson)).toMatchObject({ ...settings, title: teach.lessons[lesson].title });
  }
});

test("lesson one is an arena of seven minutes", async () => {
  const teacher = new Visitor();
  const { code } = await open(teacher, "one");
  expect(await teacher.html(`/tournaments/${code}`)).toContain("Arena, 7 min");
});

test("changing the language stays on the lessons", async () => {
  const { headers } = await new Visitor().send("/preferences", { lang: "fr", back: "/teach?class=new" });
  expect(headers.get("Location")).toBe("/teach?class=new");
});
