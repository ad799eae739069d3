import type { FC, PropsWithChildren } from "hono/jsx";
import type { TournamentAction } from "../../engine/tournament/act";
import { tournamentPath } from "./links";

interface Props {
  code: string;
  action: TournamentAction["type"];
  label: string;
  id?: string;
  isPrimary?: boolean;
  /** Loads the tournament's page, where otherwise htmx would swap it in. */
  navigates?: boolean;
}

export const TournamentButton: FC<PropsWithChildren<Props>> = ({
  code,
  action,
  label,
  id = action,
  isPrimary,
  navigates,
  children,
}) => {
  const url = `${tournamentPath(code)}/${action}`;
  return (
    <form
      id={`${id}-form`}
      class={children ? "inline" : undefined}
      method="post"
      action={url}
      hx-post={navigates ? undefined : url}
    >
      {children}
      <button type="submit" id={id} class={isPrimary ? "button primary" : "button"}>
        {label}
      </button>
    </form>
  );
};
