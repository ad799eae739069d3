import { html } from "hono/html";
import type { Child, FC } from "hono/jsx";
import assets from "../../../build/assets.json";
import { objectNameOf } from "../../engine/class/codes";
import { LANGUAGES } from "../../i18n/messages";
import { Icon } from "./icon";
import type { PageContext } from "./page-context";
import { staticPart } from "./static-part";

/** Changes whenever the browser code or the styles do. */
export const ASSETS_VERSION: string = assets.version;

export interface Page {
  title: string;
  /** Where to come back to after changing the language. */
  path: string;
  content: Child;
  /** For previews in chat apps. */
  description?: string;
  /** Style sheets that most first games do not need. */
  styles?: string[];
  /** The script of a page that runs or replays pupils' programs. */
  program?: "workshop" | "contest" | "watch" | "class";
  /** A tournament of the class whose games this page already takes its player to. */
  follows?: string;
  /** Whether it belongs to a tournament, and so may show a clock. */
  isTimed?: boolean;
}

export function renderPage(pageContext: PageContext, page: Page, styleNonce?: string): string {
  const { t, origin } = pageContext;
  const description = page.description ?? t.site.tagline;
  const document = (
    <html lang={t.code} dir={t.direction}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{titleOf(page.title)}</title>
        <meta name="description" content={description} />
        <meta property="og:title" content={page.title} />
        <meta property="og:description" content={description} />
        <meta property="og:image" content={`${origin}/preview.png`} />
        <meta name="twitter:card" content="summary_large_image" />
        <link rel="icon" href="/favicon.svg" />
        <link rel="apple-touch-icon" href="/icon-192.png" />
        <link rel="manifest" href="/manifest.webmanifest" />
        <link rel="stylesheet" href="/assets/style.css" />
        {page.styles?.map((name) => (
          <link rel="stylesheet" href={`/assets/${name}.css`} />
        ))}
        <script src="/assets/app.js" defer />
        {page.program && <script type="module" src={`/assets/program/${page.program}.js`} nonce={styleNonce} />}
      </head>
      <body>
        <App pageContext={pageContext} page={page} />
      </body>
    </html>
  );
  return `<!doctype html>${document}`;
}

/** htmx takes the title out of a fragment and gives it to the tab. As JSX, Hono would search for a head to put it in. */
export function renderFragment(content: Child, title?: string): string {
  return String(
    <>
      {title && html`<title>${titleOf(title)}</title>`}
      {content}
    </>,
  );
}

/** Its target matches only a page from another release, which then asks the Worker whether to reload. */
export const ReloadIfOutdated: FC = () =>
  staticPart("reload", () => (
    <div hx-swap-oob={`beforeend target:"#app[lang]:not(.${ASSETS_VERSION})"`}>
      <i hx-get={`/reload?for=${ASSETS_VERSION}`} hx-trigger="load" hx-swap="delete" />
    </div>
  ));

function titleOf(title: string): string {
  return title === "Recess" ? title : `${title} · Recess`;
}

/** Everything in the body. The front page swaps this in whole, so that all of it is in the reader's language. */
export const App: FC<{ pageContext: PageContext; page: Page }> = ({ pageContext: { t, playingIn }, page }) => (
  <div id="app" class={ASSETS_VERSION} lang={t.code} dir={t.direction}>
    <header class="masthead">
      <a class="logo" href="/lobby">
        <Icon name="logo" />
        Recess
      </a>
      <nav>
        <a href="/lab">{t.lab.name}</a>
        <a href="/program">{t.contest.workshop}</a>
        <a href="/analysis">{t.coach.name}</a>
      </nav>
      <a href="/teach">{t.teach.link}</a>
      <details class="languages">
        <summary>
          <Icon name="globe" /> <span class="unseen">{t.site.language} </span>
          {t.languageName}
        </summary>
        <form class="card" method="post" action="/preferences">
          <input type="hidden" name="back" value={page.path} />
          {LANGUAGES.map(({ code, languageName }) => (
            <button
              type="submit"
              class="button"
              name="lang"
              value={code}
              lang={code}
              aria-current={code === t.code ? "true" : undefined}
            >
              {languageName}
            </button>
          ))}
        </form>
      </details>
    </header>
    <main>{page.content}</main>
    <footer>
      {page.path === "/lobby" && t.site.credit} <a href="/about">{t.about.title}</a>
    </footer>
    <p
      id="notice"
      class="toast"
      role="alert"
      data-offline={t.site.offline}
      data-unplayed={t.site.unplayed}
      data-copied={t.invite.copied}
    />
    {playingIn && objectNameOf(playingIn) !== objectNameOf(page.follows ?? "") && (
      <p id="game-alert" class="toast" role="alert" data-code={playingIn} data-opened={t.tournament.gameOpened} />
    )}
    {(playingIn || page.isTimed) && <script src="/assets/tournament.js" defer />}
  </div>
);
