import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { findEntries } from "../../src/cli/contest/entries";
import { CLASS_LIMIT, listFiles, unzip } from "../../src/cli/contest/files";
import english from "../../src/i18n/languages/en";

const PROGRAM = 'def choose(mine, theirs):\n    return "paper"\n';
const WITH_HELPER = `import helper\n${PROGRAM}`;
const HELPER = 'BEST = "paper"\n';
const because = (text) => expect.stringContaining(text);

const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, typeof data === "string" ? strToU8(data) : data]),
    ),
  );

function summarise(given) {
  const { entries, setAside, ignored } = findEntries(english, given, ["random"]);
  return {
    files: Object.fromEntries(entries.map(({ name, files }) => [name, files.map(({ path }) => path)])),
    ids: entries.map(({ id }) => id),
    setAside: Object.fromEntries(setAside.map(({ name, reason }) => [name, reason])),
    ignored: Object.fromEntries(ignored.map(({ file, reason }) => [file, reason])),
  };
}

const find = (files) => summarise(unzip(zipOf(files), { ...CLASS_LIMIT }));

test("a good program under an odd name plays, and every other file is listed with its true reason", () => {
  const odd = ["ann.txt", "rps.py.txt", "eve.pyw", "bo_rps", "rps.py - Ann Lee", "RPS_game.py", "random.py"];
  const { ids, ignored, setAside } = find({
    ...Object.fromEntries(odd.map((name) => [name, PROGRAM])),
    "cy.docx": "PK",
    "dee.rar": "Rar!",
    "Fay.java": "class Fay {}",
    "gus.py": "",
    "hal.py": Buffer.from(`\ufeff${PROGRAM}`, "utf16le"),
    "ivy/rps.zip": "PK",
    "jo/bot.ipynb": "{}",
    ".DS_Store": "x",
    "../../escaped.py": PROGRAM,
  });
  expect(ids.sort()).toEqual(["RPS_game", "ann", "bo_rps", "eve", "random (entry)", "rps.py", "rps.py - Ann Lee"]);
  expect(ignored).toEqual({
    "cy.docx": because("a document"),
    "dee.rar": because("an archive"),
    "Fay.java": because("another programming language"),
    "gus.py": because("empty"),
    "hal.py": because("UTF-16"),
    "ivy/rps.zip": because("Unpack it"),
    "jo/bot.ipynb": because("a notebook"),
    ".DS_Store": because("the system"),
    "../../escaped.py": because("outside the archive"),
  });
  expect(Object.keys(setAside)).toEqual(["gus", "hal", "ivy", "jo"]);
});

test("Moodle's names give one entry for each pupil, with folders on or off, and namesakes are told apart", () => {
  expect(
    find({
      "Ann Lee_11_assignsubmission_file_rps.py": WITH_HELPER,
      "Ann Lee_11_assignsubmission_file_helper.py": HELPER,
      "Bo Ray_1002_assignsubmission_file/bot.py": PROGRAM,
      "Bo Ray_1002_assignsubmission_onlinetext/onlinetext.html": "<p>Done!</p>",
      "Participant_12_assignsubmission_file_/rps.py": PROGRAM,
      "Participant_13_assignsubmission_file_/rps.py": PROGRAM,
    }).files,
  ).toEqual({
    "Ann Lee": ["helper.py", "rps.py"],
    "Bo Ray": ["bot.py", "onlinetext.html"],
    "Participant (12)": ["rps.py"],
    "Participant (13)": ["rps.py"],
  });
});

test("Canvas's names do too, also when they are anonymous", () => {
  const { files, ids } = find({
    "class/leeann_125_458_bot.py": WITH_HELPER,
    "class/leeann_125_459_helper-1.py": HELPER,
    "class/leeann_LATE_126_460_RPS.py": PROGRAM,
    "class/anon_aB3xZ_458_bot.py": WITH_HELPER,
    "class/anon_aB3xZ_459_helper.py": HELPER,
  });
  expect(files).toEqual({
    anon_aB3xZ: ["bot.py", "helper.py"],
    "leeann (125)": ["bot.py", "helper.py"],
    "leeann (126)": ["RPS.py"],
  });
  expect(ids).toEqual(Object.keys(files));
});

test("Blackboard's give each user their last attempt", () => {
  const { files, ignored } = find({
    "HW_1_20231234_attempt_2026-09-30-14-05-59_rps.py": PROGRAM,
    "HW_1_20231234_attempt_2026-09-30-14-05-59.txt": "Name: Ann Lee",
    "HW_1_20231234_attempt_2026-09-29-09-00-00_old.py": PROGRAM,
    "HW_1_bray_attempt_2026-09-28-10-00-00_my_bot.py": PROGRAM,
  });
  expect(files).toEqual({ 20231234: ["rps.py"], bray: ["my_bot.py"] });
  expect(Object.values(ignored)).toEqual([because("earlier attempt"), because("site’s own note")]);
});

test("a folder of downloads that share a name gives an entry for each, and a pupil's second copy is listed", () => {
  expect(find({ "c/rps.py": PROGRAM, "c/rps(1).py": PROGRAM, "c/rps(2).py": PROGRAM }).ids).toHaveLength(3);
  expect(find({ "bo.py": PROGRAM, "kim/RPS.py": PROGRAM, "kim/RPS (1).py": PROGRAM }).ignored).toEqual({
    "kim/RPS (1).py": "kim/RPS.py was run instead, because it has the usual name.",
  });
});

test("a lone file gets the helpers and the data that lie beside it, and no classmate's work", () => {
  const { files } = find({
    "ann.py": `import bo\nopen("cy/rps.py"); open("words.txt"); open("di.docx")\n${WITH_HELPER}`,
    "bo.py": PROGRAM,
    "cy/rps.py": PROGRAM,
    "di.docx": "PK",
    "helper.py": HELPER,
    "words.txt": "paper",
  });
  expect([files.ann, files.cy]).toEqual([["ann.py", "helper.py", "words.txt"], ["rps.py"]]);
});

test("a pupil's own zip plays, and one that is too large costs only its author", () => {
  const { files, setAside } = find({
    "ann.zip": zipOf({ "work/rps.py": WITH_HELPER, "work/helper.py": HELPER }),
    "bo/bomb.zip": zipOf({ "rps.py": new Uint8Array(21 * 2 ** 20) }),
    [`${"x".repeat(300)}.py`]: PROGRAM,
  });
  expect(Object.values(files).map((paths) => paths.length)).toEqual([2, 1]);
  expect(setAside).toEqual({ bo: because("20 MB") });
});

test("a link that leads in a circle, or out of a pupil's folder, is listed, and the rest play", () => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "recess-links-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ["ann", "bo"]) mkdirSync(join(folder, name));
  writeFileSync(join(folder, "ann/rps.py"), PROGRAM);
  const links = { "bo/rps.py": "../ann/rps.py", everyone: ".", "self.py": "self.py", "teacher.py": "ann/rps.py" };
  for (const [link, target] of Object.entries(links)) symlinkSync(target, join(folder, link));
  const { ids, ignored } = summarise(listFiles(folder, ""));
  expect([ids, Object.keys(ignored).sort()]).toEqual([
    ["ann", "teacher"],
    ["bo/rps.py", "everyone", "self.py"],
  ]);
});

test.each(["", "Submitted files/", "Student Work/Submitted files/"])("Teams' last version plays, under '%s'", (top) => {
  const { files, ignored } = find({
    [`${top}Ann Lee/RPS/Version 9/rps.py`]: PROGRAM,
    [`${top}Ann Lee/RPS/Version 10/bot.py`]: WITH_HELPER,
    [`${top}Ann Lee/RPS/Version 10/helper.py`]: HELPER,
    [`${top}Bo Ray/RPS/Version 1/rps.py`]: PROGRAM,
    [`${top}Bo Ray/Essay/Version 3/essay.docx`]: "PK",
  });
  expect(files).toEqual({
    "Ann Lee": ["RPS/Version 10/bot.py", "RPS/Version 10/helper.py"],
    "Bo Ray": ["Essay/Version 3/essay.docx", "RPS/Version 1/rps.py"],
  });
  expect(ignored[`${top}Ann Lee/RPS/Version 9/rps.py`]).toEqual(because("earlier attempt"));
});

test("Teams' working files never play, and a pupil who handed nothing in has a row", () => {
  const { files, setAside } = find({
    "Student Work/Submitted files/Ann Lee/RPS/Version 1/bot.py": PROGRAM,
    "Student Work/Working files/Ann Lee/RPS/rps.py": PROGRAM,
    "Student Work/Working files/Cy Poe/RPS/rps.py": PROGRAM,
  });
  expect([files, setAside]).toEqual([{ "Ann Lee": ["RPS/Version 1/bot.py"] }, { "Cy Poe": because("was handed in") }]);
});

test("a pupil's own folder called Submitted files is theirs, and replaces nobody's work", () => {
  const { files } = find({ "ann/Submitted files/bo/RPS/Version 2/rps.py": PROGRAM, "bo/rps.py": PROGRAM });
  expect(files).toEqual({ ann: ["Submitted files/bo/RPS/Version 2/rps.py"], bo: ["rps.py"] });
});

test("a Mac's zip, with decomposed UTF-8 names and no flag, keeps its accents", () => {
  const zip = Buffer.from(
    zipOf({ "Zoé/rps.py": PROGRAM, ["Léa/données.txt".normalize("NFD")]: "x", ["Léa/a.py".normalize("NFD")]: PROGRAM }),
  );
  for (let at = zip.indexOf("PK\x01\x02"); at >= 0; at = zip.indexOf("PK\x01\x02", at + 1)) zip[at + 9] &= ~8;
  expect(summarise(unzip(zip, { ...CLASS_LIMIT })).files).toEqual({ Léa: ["a.py", "données.txt"], Zoé: ["rps.py"] });
});

test.each(["attempt", "tentative", "Tentative", "intento", "尝试"])(
  "Blackboard's %s keeps whole user names",
  (word) => {
    const bob = {
      [`Devoir_RPS_bob_smith_${word}_2026-09-29-09-00-00_rps.py`]: PROGRAM,
      [`Devoir_RPS_bob_smith_${word}_2026-09-30-09-00-00_new.py`]: PROGRAM,
    };
    const { files } = find({ ...bob, [`Devoir_RPS_alee_${word}_2026-09-28-10-00-00_rps.py`]: PROGRAM });
    expect(files).toEqual({ alee: ["rps.py"], bob_smith: ["new.py"] });
    expect(find({ [`HW_1_bob_smith_${word}_2026-09-29-09-00-00_rps.py`]: PROGRAM }).ids).toEqual(["bob_smith"]);
  },
);

test("Canvas's groups are one entry each, and an answer typed into the site has a row", () => {
  const { files, setAside } = find({
    "team_a_125_458_bot.py": WITH_HELPER,
    "team_a_125_459_helper.py": HELPER,
    "team_2_LATE_126_460_bot.py": WITH_HELPER,
    "team_2_LATE_126_461_helper.py": HELPER,
    "raybo_127_462_1_bot.py": PROGRAM,
    "poecy_128_text.html": "<p>def choose</p>",
    "LATE_anon_aB3xZ_link.html": "<a>",
  });
  expect(files).toEqual({ team_a: ["bot.py", "helper.py"], team_2: ["bot.py", "helper.py"], raybo: ["1_bot.py"] });
  expect(setAside).toEqual({ poecy: because("Copy its code"), anon_aB3xZ: because("Copy its code") });
});

test.each([
  ['open("table-2.json")', ["table-2.json"], ["table-2.json"]],
  ['open("table.json")', ["table-2.json"], ["table.json"]],
  ['open("table-2.json")', ["table-2-1.json"], ["table-2.json"]],
  ['open(f"table-{n}.json")', ["table-1.json", "table-2.json"], ["table-1.json", "table-2.json"]],
  ['open("table.json"); open(f"table-{n}.json")', ["table.json", "table-2.json"], ["table.json", "table-2.json"]],
  ['exec(open("table-2.py").read())', ["table-2.py"], ["table-2.py"]],
])("on Canvas, a program with %s finds the files %j", (line, uploaded, expected) => {
  const data = uploaded.map((name, index) => [`leeann_125_46${index}_${name}`, "{}"]);
  const { files } = find({ "leeann_125_458_bot-1.py": `${line}\n${PROGRAM}`, ...Object.fromEntries(data) });
  expect(files.leeann).toEqual(["bot.py", ...expected]);
});

test("CS50's tictactoe.py plays and its runner does not, and a minimax that choose imports is a helper", () => {
  const minimax = "def minimax(board):\n    return (0, 0)\n";
  const given = zipOf({
    "class/ann/runner.py": "import pygame\nimport tictactoe as ttt\n",
    "class/ann/tictactoe.py": minimax,
    "class/ann/old.py": minimax,
    "class/bo/tictactoe.py": minimax,
    "class/bo/bot.py": PROGRAM,
    "class/cy.py": WITH_HELPER,
    "class/dee.py": minimax,
    "class/helper.py": minimax,
  });
  const { entries, ignored } = findEntries(english, unzip(given, { ...CLASS_LIMIT }), []);
  expect(entries.map(({ id, file }) => `${id}: ${file.path}`)).toEqual([
    "ann: tictactoe.py",
    "bo: bot.py",
    "cy: cy.py",
    "dee: dee.py",
  ]);
  expect(ignored.map(({ file, reason }) => [file, reason])).toEqual([
    ["class/ann/runner.py", because("course’s own")],
    ["class/ann/old.py", because("usual name")],
    ["class/bo/tictactoe.py", because("only minimax")],
    ["class/helper.py", because("a helper")],
  ]);
});

test("of a program that was uploaded to Canvas twice, the later plays", () => {
  const { files, ignored } = find({ "leeann_125_458_bot.py": PROGRAM, "leeann_125_459_bot-1.py": PROGRAM });
  expect([files, ignored]).toEqual([{ leeann: ["bot.py"] }, { "leeann_125_458_bot.py": because("earlier attempt") }]);
});
