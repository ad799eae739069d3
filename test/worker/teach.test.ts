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

async function classWithPupils() {
  const teacher = new Visitor();
  const first = await open(teacher, "one");
  const pupils = [new Visitor(), new Visitor()];
  for (const [index, pupil] of pupils.entries())
    await pupil.json(`/tournaments/${first.code}/join`, { name: `P${index}` });
  return { teacher, first, pupils };
}

test("a lesson takes the place of one that is still waiting, in the same class", async () => {
  const { teacher, first } = await classWithPupils();
  const third = await open(teacher, "three");
  expect(third).toMatchObject({ code: first.code, game: "tictactoe", mode: "programs" });
  expect(third.players).toHaveLength(2);
});

test("a lesson follows one that is over, in the same class, and waits for one that is under way", async () => {
  const { teacher, pupils } = await classWithPupils();
  const { code } = await open(teacher, "two");
  await teacher.json(`/tournaments/${code}/settings`, { title: "With the well", variant: "well" });
  for (const pupil of pupils) await pupil.json(`/tournaments/${code}/program`, { source: "pass" });
  await teacher.json(`/tournaments/${code}/start`, {});
  expect(await open(teacher, "two")).toBeNull();
  await teacher.json(`/tournaments/${code}/finish`, {});
  const next = await open(teacher, "two");
  expect(next).toMatchObject({ classCode: code, mode: "programs", variant: "classic", title: "Now program it" });
  expect([next.code === code, next.players.length]).toEqual([false, 2]);
});

test("homework that is waiting keeps the teacher's task, and no lesson replaces it", async () => {
  const { teacher } = await classWithPupils();
  const { code, task } = await open(teacher, "homework");
  expect(task).toContain("Earn two more stars.");
  await teacher.json(`/tournaments/${code}/settings`, { task: "Beat the third opponent." });
  expect((await open(teacher, "homework")).task).toBe("Beat the third opponent.");
  expect(await open(teacher, "three")).toBeNull();
  expect(await teacher.html("/teach")).toContain("First finish “Two more stars”");
});

test("a teacher chooses among their classes or a new one, and a pupil is offered none", async () => {
  const { teacher, first, pupils } = await classWithPupils();
  const second = await open(teacher, "one", "/teach?class=new");
  expect(second.classCode).not.toBe(first.classCode);
  for (const { classCode } of [first, second])
    expect((await open(teacher, "two", `/teach?class=${classCode}`)).classCode).toBe(classCode);
  expect(await pupils[0].html("/teach")).not.toContain(`/tournaments/${first.code}`);
});
