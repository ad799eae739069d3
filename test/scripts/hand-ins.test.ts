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
