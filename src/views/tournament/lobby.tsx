import type { FC } from "hono/jsx";
import type { Fields } from "../../engine/fields";
import { GAME_IDS, gameOf } from "../../engine/games";
import { CLOCK, MINUTES } from "../../engine/tournament/settings";
import { MODE_IDS } from "../../engine/tournament/tournament";
import type { Messages } from "../../i18n/messages";
import { screenOf } from "../games";
import { Alert, Hidden, NEEDS_COOKIES, Select, TextField } from "../parts/forms";
import { Icon } from "../parts/icon";
import type { Page } from "../parts/layout";

const CodeForm: FC<{ t: Messages; typed?: string }> = ({ t, typed }) => (
  <form class="inline" action="/join">
    <label class="field">
      {t.tournament.code}
      <input id="code" name="code" value={typed} autocomplete="off" autocapitalize="characters" required />
    </label>
    <button type="submit" class="button">
      {t.tournament.join}
    </button>
  </form>
);

export function codePage(t: Messages, typed?: string, message?: string): Page {
  const content = (
    <div class="card lone">
      <Icon name="trophy" />
      <h1>{t.tournament.joinOne}</h1>
      <Alert message={message} />
      <CodeForm t={t} typed={typed} />
    </div>
  );
  return { title: t.tournament.joinOne, path: "/join", content };
}

/** With `typed`, the fields of a tournament that was refused. */
export const TournamentCard: FC<{ t: Messages; typed?: Fields }> = ({ t, typed }) => {
  const { tournament: words } = t;
  const choices = GAME_IDS.flatMap((game) =>
    gameOf(game).variants.map((variant): [string, string] => [
      `${game}.${variant}`,
      `${t.games[game].name} · ${screenOf(game).variantNames(t)[variant]}`,
    ]),
  );
  const modes = MODE_IDS.map((mode): [string, string] => [mode, words.modeChoices[mode]]);
  return (
    <section class="card party">
      <h2>{words.forAClass}</h2>
      <CodeForm t={t} />
      <details id="host" open={typed !== undefined}>
        <summary>{words.host}</summary>
        <form class="fields" method="post" action="/tournaments">
          <Hidden fields={NEEDS_COOKIES} />
          <Select id="host-game" name="choice" label={words.game} value={typed?.choice ?? ""} options={choices} />
          <Select id="host-mode" name="mode" label={words.mode} value={typed?.mode ?? ""} options={modes} />
          <TextField name="minutes" label={words.minutes} value={typed?.minutes ?? MINUTES.fallback} isNumber />
          <TextField name="clock" label={words.clock} value={typed?.clock ?? CLOCK.fallback} isNumber />
          <TextField name="title" label={words.title} value={typed?.title} />
          <button type="submit" id="open-tournament" class="button primary">
            {words.open}
          </button>
        </form>
      </details>
    </section>
  );
};
