import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { PODIUM } from "../../engine/class/class-view";
import type { Messages } from "../../i18n/messages";
import { Icon } from "../parts/icon";
import type { PageMode } from "../paths";
import type { StandingRow } from "./standings";
import { More } from "./standings";

const STILL_IN_SHOWN = 16;
const NAMES_ON_STEP = 3;

export const NoPodium: FC<{ t: Messages; title: string; stillIn?: string[] }> = ({ t, title, stillIn = [] }) => (
  <section id="podium-area">
    <h2>{title}</h2>
    <ul id="names">
      {stillIn.slice(0, STILL_IN_SHOWN).map((name) => (
        <li>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
    <More t={t} count={stillIn.length - STILL_IN_SHOWN} />
  </section>
);

/** Those who share a rank share a step. Its children explain the places. */
export const Podium: FC<PropsWithChildren<{ t: Messages; rows: StandingRow[]; above?: Child }>> = ({
  t,
  rows,
  above,
  children,
}) => (
  <section id="podium-area">
    {above}
    <ol id="podium" aria-label={t.tournament.podium}>
      {[...Map.groupBy(rows, ({ rank }) => rank)]
        .filter(([rank = 0]) => rank <= PODIUM)
        .map(([rank, equals]) => (
          <li class="place stack" data-rank={rank}>
            {rank === 1 && <Icon name="trophy" />}
            {equals.slice(0, NAMES_ON_STEP).map(({ name }) => name)}
            <More t={t} count={equals.length - NAMES_ON_STEP} />
            <div class="step">
              <b>{rank}</b> <small>{equals[0].score}</small>
            </div>
          </li>
        ))}
    </ol>
    {children}
  </section>
);

export type Tab = [id: string, title: string, content: Child];

/** Beside the podium, one at a time. They are radio buttons, so they need no script. A tab with no content is left out. */
export const ResultTabs: FC<{ tabs: Tab[]; mode: PageMode }> = ({ tabs, mode }) => (
  <section id="field" class="tabs">
    {(mode ? tabs.toReversed() : tabs)
      .filter(([, , content]) => content)
      .map(([id, title, content], index, { length }) => [
        <label id={`${id}-tab`} hx-morph-skip={length > 1 || undefined}>
          <input type="radio" name="tab" checked={index === 0} hidden={length === 1} /> {title}
        </label>,
        <div id={`${id}-panel`}>
          <h2 class="unseen">{title}</h2>
          {content}
        </div>,
      ])}
  </section>
);
