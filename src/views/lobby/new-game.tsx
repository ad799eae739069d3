import type { FC } from "hono/jsx";
import { LEVELS } from "../../engine/game";
import { gameOf } from "../../engine/games";
import type { Achievement } from "../../engine/room/levels";
import { type Settings, settingsFields } from "../../engine/room/settings";
import type { Messages } from "../../i18n/messages";
import { screenOf } from "../games";
import { Hidden, NEEDS_COOKIES, Select } from "../parts/forms";
import { Icon } from "../parts/icon";

/** One game's card in the lobby: a tap on Play starts it with the options folded below. */
export const NewGame: FC<{ t: Messages; settings: Settings; achievements: Achievement[] }> = ({
  t,
  settings,
  achievements,
}) => {
  const { game } = settings;
  const { name, rules, play } = t.games[game];
  const screen = screenOf(game);
  const chosen = settingsFields(settings);
  const opponents = gameOf(game).opponents.filter((opponent) => opponent !== "friend");
  const checked = opponents.find((opponent) => opponent === settings.opponent) ?? opponents[0];
  return (
    <form class="card game" method="post" action="/rooms" aria-labelledby={`title-${game}`}>
      <Hidden fields={{ game, ...NEEDS_COOKIES }} />
      <div class="game-head">
        <Icon name={game} />
        <div>
          <h2 id={`title-${game}`}>{name}</h2>
          <small>{rules}</small>
        </div>
      </div>
      <div class="actions">
        <button type="submit" id={`play-${game}`} class="button primary" aria-label={play}>
          {t.lobby.play}
        </button>
        <button
          type="submit"
          id={`friend-${game}`}
          class="button"
          formaction="/rooms?opponent=friend"
          aria-describedby={`title-${game}`}
        >
          {t.lobby.playFriend}
        </button>
      </div>
      <details id={`options-${game}`}>
        <summary>{t.lobby.options}</summary>
        <fieldset class="opponents">
          <legend class="unseen">{t.lobby.opponent}</legend>
          {opponents.map((opponent) => (
            <label>
              <input
                type="radio"
                id={`${game}-${opponent}`}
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
            <Select {...option} id={`${game}-${option.name}`} value={chosen[option.name]} />
          ))}
        </div>
        {gameOf(game).variants.map((variant) => (
          <details>
            <summary>{t.lobby.rulesOf(screen.variantNames(t)[variant])}</summary>
            {screen.rules(t, variant)}
          </details>
        ))}
      </details>
      <Ladder t={t} achievements={achievements.filter((achievement) => achievement.game === game)} />
    </form>
  );
};

const Ladder: FC<{ t: Messages; achievements: Achievement[] }> = ({ t, achievements }) => (
  <ul class="ladder" aria-label={t.lobby.levels}>
    {LEVELS.map((level) => {
      const kind = achievements.find((achievement) => achievement.level === level)?.kind ?? "open";
      return (
        <li class={kind}>
          {t.opponents[level]}
          <span class="unseen">, {t.lobby.achievements[kind]}</span>
        </li>
      );
    })}
  </ul>
);
