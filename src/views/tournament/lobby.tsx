import type { Child, FC } from "hono/jsx";
import type { Fields } from "../../engine/fields";
import { GAME_IDS, gameOf } from "../../engine/games";
import { CLOCK, MINUTES, NAME_SOURCES } from "../../engine/tournament/settings";
import { MODE_IDS } from "../../engine/tournament/tournament";
import type { Messages } from "../../i18n/messages";
import { screenOf } from "../games";
import type { FormError, SelectProps } from "../parts/forms";
import { Alert, FieldList, SeatButton, Select, TextField } from "../parts/forms";
import { Icon } from "../parts/icon";
import type { Page } from "../parts/layout";

export const CodeForm: FC<{ t: Messages; typed?: string }> = ({ t: { tournament: words }, typed }) => (
  <form class="inline code-form" action="/join">
    <input
      id="code"
      name="code"
      value={typed}
      aria-label={words.code}
      placeholder={words.codeHint}
      autocomplete="off"
      autocapitalize="characters"
      required
    />
    <button type="submit" class="button">
      {words.join}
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

export const TournamentCard: FC<{ t: Messages; error?: FormError }> = ({ t, error }) => (
  <details id="host" class="party" open={error !== undefined}>
    <summary>{t.tournament.host}</summary>
    <SeatButton id="open-tournament" class="fields" url="/tournaments" label={t.tournament.open}>
      <FieldList fields={settingsInputs(t, error?.typed ?? {})} error={error} />
    </SeatButton>
  </details>
);

/** The fields of a new tournament, by name. */
export function settingsInputs(t: Messages, values: Fields): Record<string, Child> {
  const { tournament: words } = t;
  // Under its game, a variant needs only its own name, which fits a small phone.
  const games = GAME_IDS.map((game) => (
    <optgroup label={t.games[game].name}>
      {gameOf(game).variants.map((variant, index) => (
        <option value={`${game}.${variant}`} selected={values.choice === `${game}.${variant}`}>
          {index === 0 ? t.games[game].name : screenOf(game).variantNames(t)[variant]}
        </option>
      ))}
    </optgroup>
  ));
  const select = (name: string, label: string, options: SelectProps["options"]): Child => (
    <Select id={`host-${name}`} name={name} label={label} value={values[name]} options={options} />
  );
  const text = (name: "minutes" | "clock" | "title", fallback?: number): Child => (
    <TextField
      id={`host-${name}`}
      name={name}
      label={words[name]}
      value={values[name] ?? fallback}
      isNumber={name !== "title"}
    />
  );
  return {
    choice: (
      <Select id="host-choice" name="choice" label={words.game} options={[]}>
        {games}
      </Select>
    ),
    mode: select(
      "mode",
      words.mode,
      MODE_IDS.map((mode) => [mode, words.modeChoices[mode]]),
    ),
    minutes: text("minutes", MINUTES.fallback),
    clock: text("clock", CLOCK.fallback),
    names: select(
      "names",
      words.names,
      NAME_SOURCES.map((source) => [source, words.nameSources[source]]),
    ),
    title: text("title"),
  };
}
