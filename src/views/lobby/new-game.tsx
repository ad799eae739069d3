import type { FC } from "hono/jsx";
import { LEVELS } from "../../engine/game";
import { gameOf } from "../../engine/games";
import type { Achievement } from "../../engine/room/levels";
import { type Settings, settingsFields } from "../../engine/room/settings";
import type { Messages } from "../../i18n/messages";
import { screenOf } from "../games";
import { Hidden, NEEDS_COOKIES, Select } from "../parts/forms";
import { Icon } from "../parts/icon";

interface Props {
  t: Messages;
  settings: Settings;
  achievements: Achievement[];
  /** The variant, if this card is that variant's own. */
  variant?: Settings["options"]["variant"];
}

/** One card in the lobby: a tap on Play, or on a level's star, starts the game with the options folded below. */
export const NewGame: FC<Props> = ({ t, settings, achievements, variant }) => {
  const { game } = settings;
  const card = variant ?? game;
  const screen = screenOf(game);
  const { name, rules, play } = (variant && screen.card?.(t)) || t.games[game];
  const own = achievements.filter((achievement) => achievement.game === game && achievement.variant === variant);
  const chosen = settingsFields(settings);
  const opponents = gameOf(game).opponents.filter((opponent) => opponent !== "friend");
  const checked = opponents.find((opponent) => opponent === settings.opponent) ?? opponents[0];
  return (
    <form class="card game" method="post" action="/rooms" aria-labelledby={`title-${card}`}>
      <Hidden fields={{ game, ...(variant && { variant }), ...NEEDS_COOKIES }} />
      <div class="game-head">
        <Icon name={card} />
        <h2 id={`title-${card}`}>{name}</h2>
        <small>{rules}</small>
      </div>
      <div class="actions">
        <button type="submit" id={`play-${card}`} class="button primary" aria-label={play}>
          {t.lobby.play}
        </button>
        <button
          type="submit"
          id={`friend-${card}`}
          class="button"
          formaction="/rooms?opponent=friend"
          aria-describedby={`title-${card}`}
        >
          {t.lobby.playFriend}
        </button>
      </div>
      <Levels t={t} card={card} achievements={own} />
      <details id={`options-${card}`}>
        <summary>{t.lobby.options}</summary>
        <fieldset>
          <legend class="unseen">{t.lobby.opponent}</legend>
          {opponents.map((opponent) => (
            <label class="switch">
              <input
                type="radio"
                id={`${card}-${opponent}`}
                name="opponent"
                value={opponent}
                checked={opponent === checked}
              />
              <span>
                <b>{t.opponents[opponent]}</b>{" "}
                <small>{opponent === "local" ? t.opponentNotes.local : t.opponentNotes[game][opponent]}</small>
              </span>
            </label>
          ))}
        </fieldset>
        <div class="fields">
          {screen.options(t).map((option) => (
            <Select {...option} id={`${card}-${option.name}`} value={chosen[option.name]} />
          ))}
        </div>
      </details>
    </form>
  );
};

const Levels: FC<{ t: Messages; card: string; achievements: Achievement[] }> = ({ t, card, achievements }) => (
  <fieldset class="levels" aria-label={t.lobby.levels}>
    {LEVELS.map((level) => {
      const kind = achievements.find((achievement) => achievement.level === level)?.kind ?? "open";
      return (
        <button type="submit" id={`level-${card}-${level}`} formaction={`/rooms?opponent=${level}`} class={kind}>
          {t.opponents[level]}
          <span class="unseen">, {t.lobby.achievements[kind]}</span>
        </button>
      );
    })}
  </fieldset>
);
