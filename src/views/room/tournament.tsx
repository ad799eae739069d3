import type { FC } from "hono/jsx";
import { PostButton, tournamentAction } from "../parts/forms";
import { Refresh } from "../parts/live";
import { tournamentPath } from "../paths";
import type { RoomProps } from "../play/context";

/** How long a result stays up before a player is taken back. */
const RESULT_SECONDS = 5;

export const BackToTournament: FC<RoomProps> = ({ context: { t, room } }) => {
  if (!room.tournament) return null;
  const { code, needsWinner, isLastGame } = room.tournament;
  const mayAsk = room.you !== null && room.seats[room.you].name !== null && !needsWinner && !isLastGame;
  return (
    <>
      {mayAsk && (
        <PostButton
          {...tournamentAction(code, "ready")}
          fields={{ after: room.id }}
          label={t.tournament.nextGame}
          isPrimary
          navigates
        />
      )}
      <a
        id="to-tournament"
        class={mayAsk ? "button" : "button primary"}
        href={tournamentPath(code)}
        data-follow={room.result ? RESULT_SECONDS : undefined}
      >
        {isLastGame ? t.tournament.toPodium : t.tournament.back}
      </a>
    </>
  );
};

/** With a clock running, a player without scripts cannot be left to press Refresh. */
export const TournamentRefresh: FC<RoomProps> = ({ context: { room, path } }) => {
  if (!room.tournament || room.you === null) return null;
  if (room.result) return <Refresh path={tournamentPath(room.tournament.code)} seconds={RESULT_SECONDS} />;
  const secondsLeft = Math.ceil(((room.tournament.deadline ?? 0) - room.now) / 1000);
  return <Refresh path={path} seconds={room.may.move ? Math.max(2, secondsLeft + 1) : 2} />;
};
