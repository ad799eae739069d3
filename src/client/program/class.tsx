import { Progress } from "../../views/contest/results";
import { byId } from "../page";
import { confirmStars } from "./confirm-stars";
import { THREADS, whyFailed } from "./host";
import { openSandbox } from "./open-sandbox";
import { show, t } from "./words";

// The teacher's list confirms the stars that have been earned since the last contest, and is then loaded again.

const showProgress = (share: number): void =>
  show("star-check", <Progress label={t.classList.starsWaiting} share={share} />);

try {
  const sandbox = await openSandbox({ threads: THREADS, programs: 1 }, (share) => showProgress(share / 2));
  const onProgress = (done: number, total: number): void => showProgress(0.5 + done / total / 2);
  await confirmStars(byId("star-check")?.dataset.path ?? "", sandbox, { onProgress });
  location.reload();
} catch (error) {
  show("star-check", <p class="alert">{whyFailed(error, t.site.offline)}</p>);
}
