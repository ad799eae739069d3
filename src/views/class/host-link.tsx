import { Confirm } from "../parts/confirm";
import { PostButton, tournamentAction } from "../parts/forms";
import type { Page } from "../parts/layout";
import type { PageContext } from "../parts/page-context";
import { ShareLink } from "../parts/share";
import { claimPath, tournamentPath } from "../paths";

/** On a page of its own, so that it is on the projector only when the host asks. */
export function hostLinkPage(
  { t, origin }: PageContext,
  { code, classCode, hostToken }: Record<"code" | "classCode" | "hostToken", string>,
): Page {
  const { hostLink: words } = t;
  const content = (
    <div class="card lone">
      <h1>{words.title}</h1>
      <p>{words.why}</p>
      <ShareLink
        t={t}
        id="claim-link"
        label={words.title}
        url={origin + claimPath(tournamentPath(classCode), hostToken)}
      />
      <div class="actions">
        <PostButton {...tournamentAction(code, "link-saved")} label={words.saved} navigates />
        <Confirm
          t={t}
          {...tournamentAction(code, "renew-link")}
          label={words.renew}
          question={words.confirmRenew}
          navigates
        />
      </div>
      <a href={tournamentPath(code)}>{t.tournament.back}</a>
    </div>
  );
  return { title: words.title, path: `${tournamentPath(code)}/claim`, content };
}
