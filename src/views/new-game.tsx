import type { FC } from "hono/jsx";
import { isLevel, type Opponent } from "../engine/game";
import { type GameId, gameOf } from "../engine/games";
import { type Settings, settingsFields } from "../engine/room/settings";
import type { Messages } from "../i18n/messages";
import { Select } from "./fields";
import { Icon } from "./icon";
import { screenOf } from "./screens";

/** One game's card in the lobby: a tap on Play starts it with the options shown. */
export const NewGame: FC<{ t: Messages; settings: Settings }> = ({ t, settings }) => {
  const { game } = settings;
  const { name, rules } = t.games[game];
  const screen = screenOf(game);
  const chosen = settingsFields(settings);
  return (
    <form class="card game" method="post" action="/rooms" aria-labelledby={`title-${game}`}>
      <input type="hidden" name="game" value={game} />
      <div class="game-head">
        <Icon name={game} />
        <h2 id={`title-${game}`}>{name}</h2>
        <button type="submit" id={`play-${game}`} class="button primary" aria-label={t.lobby.playGame(name)}>
          {t.lobby.play}
        </button>
      </div>
      <p class="game-rules">{rules}</p>
      <fieldset class="opponents">
        <legend class="unseen">{t.lobby.opponent}</legend>
        {gameOf(game).opponents.map((opponent) => (
          <div>
            <input
              type="radio"
              id={`${game}-${opponent}`}
              name="opponent"
              value={opponent}
              checked={opponent === settings.opponent}
              aria-describedby={`${game}-${opponent}-note`}
            />
            <label for={`${game}-${opponent}`}>{t.opponents[opponent]}</label>
            <small id={`${game}-${opponent}-note`}>{noteOn(t, game, opponent)}</small>
          </div>
        ))}
      </fieldset>
      <div class="fields">
        {screen.options(t).map((option) => (
          <Select {...option} value={chosen[option.name]} />
        ))}
      </div>
      <details>
        <summary>{t.lobby.rules}</summary>
        {gameOf(game).variants.map((variant) => (
          <>
            <h3>{screen.variantNames(t)[variant]}</h3>
            {screen.rules(t, variant)}
          </>
        ))}
      </details>
    </form>
  );
};

function noteOn({ opponentNotes }: Messages, game: GameId, opponent: Opponent): string {
  return isLevel(opponent) ? opponentNotes[game][opponent] : opponentNotes[opponent];
}
