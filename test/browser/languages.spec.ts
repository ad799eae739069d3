import { freeMoves } from "../../scripts/harness/boards";
import {
  chooseLanguage,
  click,
  expect,
  expectAccessible,
  expectNothingCut,
  openRoom,
  REFUSALS,
  test,
} from "./fixtures";

test.use({ expectedErrors: [[REFUSALS], { scope: "test" }] });

/** Common English words that none of the other languages has. */
const ENGLISH =
  /(?<!\p{L})(the|you|your|and|with|is|of|to|in|for|play|game|games|wins?|won|lost|rounds?|rock|paper|board|player|name|back)(?!\p{L})/giu;
const AS_JSON = { Accept: "application/json" };

/** The words that a page shows or speaks, apart from code. */
const wordsOn = (page) =>
  page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const code of copy.querySelectorAll("code, kbd, samp, pre, script, noscript, #editor, #source")) code.remove();
    const labels = [...copy.querySelectorAll("*")].map((node) => `${node.ariaLabel ?? ""} ${node.placeholder ?? ""}`);
    const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) labels.push(texts.currentNode.data);
    // A program's throws are always in English, and are shown in quotation marks.
    return `${document.title} ${labels.join(" ")}`.replace(/"\w+"|http\S+/g, "");
  });

for (const locale of ["en", "fr", "es", "ar", "zh"]) {
  test(`every screen is whole and in ${locale} alone, at 320 px`, async ({ newVisitor }) => {
    test.slow();
    const look = {
      locale,
      viewport: { width: 320, height: 640 },
      reducedMotion: "reduce",
      colorScheme: ["ar", "zh"].includes(locale) ? "dark" : "light",
    };
    const [page, pupil, rival] = [await newVisitor(look), await newVisitor(look), await newVisitor(look)];
    const post = async (who, path, form = {}) => (await who.request.post(path, { form, headers: AS_JSON })).json();
    async function check(who, path) {
      if (path) await who.goto(path);
      await expectNothingCut(who);
      // The markup differs only by direction, and the colours by scheme, so these two cover the rest.
      if (locale === "en" || locale === "ar") await expectAccessible(who);
      if (locale !== "en") expect.soft((await wordsOn(who)).match(ENGLISH), who.url()).toBeNull();
    }
    async function playedRoom(form, count) {
      let state = await post(page, "/rooms", form);
      const room = `/rooms/${state.id}`;
      for (let moves = 0; moves < count && state.status === "playing"; moves++)
        state = await post(page, `${room}/move`, { move: state.board ? freeMoves(state)[0] : "rock" });
      return room;
    }

    await post(page, "/preferences", { name: "Maximiliana-Wilhelmina" });
    const spock = await playedRoom({ game: "rps", variant: "spock", opponent: "expert", best_of: 15 }, 6);
    await page.goto(spock);
    await click(page, "#stop");
    await check(page);
    await post(page, `${spock}/stop`);
    await check(page, spock);
    await check(page, await playedRoom({ game: "rps" }, 3));
    const challenge = await playedRoom({ game: "rps", opponent: "expert", rounds: 20 }, 20);
    await check(page, challenge);
    await check(pupil, `/challenge?from=${challenge.slice(7)}`);
    await check(page, await playedRoom({ game: "tictactoe", opponent: "local" }, 9));
    await check(page, `${await playedRoom({ game: "tictactoe", variant: "cube" }, 2)}?hint`);
    await check(page, await playedRoom({ game: "ultimate", opponent: "casual" }, 12));

    const friends = await playedRoom({ game: "tictactoe", opponent: "friend" }, 0);
    await check(page, friends);
    await check(pupil, friends);
    await post(pupil, `${friends}/join`, { name: "ليلى" });
    await post(pupil, `${friends}/resign`);
    await check(page, friends);

    const path = `/tournaments/${(await post(page, "/tournaments", { game: "rps", mode: "knockout", rounds: 1, clock: 120, names: "given" })).code}`;
    await check(pupil, path);
    for (const who of [pupil, rival]) await post(who, `${path}/join`);
    await check(page, path);
    const room = `/rooms/${(await post(page, `${path}/start`)).games[0].room}`;
    await check(page, path);
    await check(pupil, room);
    await post(pupil, `${room}/move`, { move: "paper" });
    await post(rival, `${room}/move`, { move: "rock" });
    await expect(page.locator("#podium")).toBeVisible();
    await check(page, path);
    await check(pupil, path);

    for (const other of [
      "/lobby",
      "/about",
      "/teach",
      "/join?code=X",
      "/lab?mine=rules.rock.my-last.paper.random",
      "/lab/match",
      "/analysis?moves=00,01",
      "/analysis?variant=cube&moves=000,100,003,201,033",
      "/rooms/gone",
    ])
      await check(page, other);
    await page.route("**/python/*", () => {});
    for (const game of ["rps", "tictactoe"]) await check(page, `/program?game=${game}`);
  });
}

test("with scripts off the menu changes to Arabic, where the players change sides and the board does not", async ({
  newVisitor,
}) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto((await page.request.post("/rooms", { form: { game: "tictactoe" } })).url());
  await chooseLanguage(page, "العربية");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const leftOf = async (selector) => (await page.locator(selector).boundingBox()).x;
  expect(await leftOf("#cell-00")).toBeLessThan(await leftOf("#cell-02"));
  expect(await leftOf(".player >> nth=0")).toBeGreaterThan(await leftOf(".player >> nth=1"));
});

test("in Arabic, each figure of the score stands on its own player's side", async ({ newVisitor }) => {
  const page = await newVisitor({ locale: "ar" });
  await page.goto("/");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await openRoom(page, { game: "tictactoe" });
  await page.request.post(`${page.url()}/resign`);
  await page.reload();
  const [own, theirs] = await page.locator("#score").evaluate(({ firstChild: text }) =>
    ["0", "1"].map((figure) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(figure));
      range.setEnd(text, text.data.indexOf(figure) + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(own).toBeGreaterThan(theirs);
});
