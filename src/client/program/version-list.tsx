import { type Version, versionId } from "../../engine/contest/versions";
import { VersionList } from "../../views/contest/work";
import { byId, closest } from "../page";
import { ClassStore } from "./class-store";
import { show, t } from "./words";
import type { WorkStore } from "./work-store";

// What the page says of a pupil's work: whether it is saved and handed in, and the list under More.

const { work: words } = t;

function timeOf(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const day = isToday ? {} : ({ day: "numeric", month: "short" } as const);
  const time = { hour: "numeric", minute: "2-digit", numberingSystem: "latn" } as const;
  return new Date(at).toLocaleString(document.documentElement.lang, { ...day, ...time });
}

/** A live region would read the same words again at every key. */
function say(id: string, text: string): void {
  const element = byId(id);
  if (element && element.textContent !== text) element.textContent = text;
}

export function showStatus(store: WorkStore, source: string): void {
  const { status } = store;
  const [newest] = store.work.versions;
  const said = status === "saved" ? words.saved(timeOf(newest?.at ?? 0)) : words.saveStatus[status];
  const isWarning = status === "notSent" || status === "tooLong" || status === "nowhere";
  const isFromElsewhere = store instanceof ClassStore && store.hasWorkFromElsewhere;
  say("save-status", newest && !isWarning ? said : "");
  say("work-warning", isWarning ? said : isFromElsewhere ? words.fromElsewhere : "");

  const { handedIn, carried } = byId("you")?.dataset ?? {};
  const handIn = carried === undefined ? words.handedIn : words.carried;
  say("hand-in-status", handedIn ? handIn[handedIn === versionId(source) ? "same" : "changed"] : words.notHandedIn);
}

/** In a class, `practice` is the newest version in this browser's own workshop, which goes last in the list. */
export function listVersions(store: WorkStore, practice: Version | undefined, open: (source: string) => void): void {
  const listed = (): Version[] => {
    const { versions } = store.work;
    return practice && !versions.some(({ id }) => id === practice.id) ? [...versions, practice] : versions;
  };
  const notesOn = (version: Version): (string | false)[] => [
    version === store.work.versions[0] && words.inEditor,
    version === practice && words.fromWorkshop,
    version.id === byId("you")?.dataset.handedIn && words.isHandedIn,
    store.work.stars.some((star) => star.version === version.id && star.check !== "refuted") && words.earnedStar,
    store instanceof ClassStore && store.unsentSources.includes(version.source) && words.notSent,
  ];
  const showList = (): void => {
    show("versions", <VersionList t={t} versions={listed()} timeOf={timeOf} notesOn={notesOn} />);
    if (store instanceof ClassStore && !byId("more")?.hasAttribute("open")) store.hasWorkFromElsewhere = false;
    store.onChange?.();
  };
  // The list does not change while More is open, so that no row moves under a finger.
  byId("more")?.addEventListener("toggle", showList);
  byId("versions")?.addEventListener("click", (event) => {
    const chosen = listed().find(({ id }) => id === closest(event, "button")?.getAttribute("value"));
    if (chosen) open(chosen.source);
  });
}
