import type { Child, FC } from "hono/jsx";
import { isBoardGame, programmingOf } from "../../engine/contest/games";
import { CONTEST_ROUNDS } from "../../engine/contest/settings";
import type { Fields } from "../../engine/fields";
import { GAME_IDS, gameOf } from "../../engine/games";
import { CLOCK, MINUTES, NAME_SOURCES, tournamentFields } from "../../engine/tournament/settings";
import { MODE_IDS, type TournamentSettings } from "../../engine/tournament/tournament";
import type { Messages } from "../../i18n/messages";
import { screenOf } from "../games";
import { FieldList, type FormError, Select, TextField } from "../parts/forms";

/** What the host's form starts from, for a tournament with these settings. */
export function formValues(settings: TournamentSettings): Fields {
  const { rounds, ...fields } = tournamentFields(settings);
  const hasRounds = settings.mode === "programs" && rounds;
  return { ...fields, ...(hasRounds && { rounds }), choice: `${settings.game}.${settings.options.variant}` };
}

/** The host's form. The styles of `.settings` hide each field and choice that does not apply, with no script. */
export const SettingsFields: FC<{ t: Messages; values: Fields; error?: FormError }> = ({
  t,
  values: stored,
  error,
}) => {
  const { tournament: words } = t;
  const values = { ...stored, ...error?.typed };
  const number = (name: "minutes" | "clock" | "rounds", fallback: number): Child => (
    <TextField id={`host-${name}`} name={name} label={words[name]} value={values[name] ?? fallback} isNumber />
  );
  const fields = {
    mode: (
      <Select
        id="host-mode"
        name="mode"
        label={words.mode}
        value={values.mode}
        options={MODE_IDS.map((mode) => [mode, words.modeChoices[mode]])}
      />
    ),
    choice: (
      <Select id="host-choice" name="choice" label={words.game} options={[]}>
        <GameOptions t={t} chosen={values.choice} />
      </Select>
    ),
    minutes: number("minutes", MINUTES.fallback),
    clock: number("clock", CLOCK.fallback),
    rounds: number("rounds", CONTEST_ROUNDS.fallback),
    names: (
      <Select
        id="host-names"
        name="names"
        label={words.names}
        value={values.names}
        options={NAME_SOURCES.map((source) => [source, words.nameSources[source]])}
      />
    ),
    title: <TextField id="host-title" name="title" label={words.title} value={values.title} />,
    task: (
      <label class="field">
        {words.task}
        <textarea id="host-task" name="task" dir="auto">
          {values.task}
        </textarea>
      </label>
    ),
  };
  return <FieldList fields={fields} error={error} />;
};

/** Under its game, a variant needs only its own name, which fits a small phone. */
const GameOptions: FC<{ t: Messages; chosen?: string }> = ({ t, chosen }) => (
  <>
    {GAME_IDS.map((game) => (
      <optgroup label={t.games[game].name} class={isBoardGame(game) ? "no-rounds" : undefined}>
        {gameOf(game).variants.map((variant, index) => (
          <option
            value={`${game}.${variant}`}
            selected={chosen === `${game}.${variant}`}
            class={programmingOf(game).variants.includes(variant) ? undefined : "no-contest"}
          >
            {index === 0 ? t.games[game].name : screenOf(game).variantNames(t)[variant]}
          </option>
        ))}
      </optgroup>
    ))}
  </>
);
