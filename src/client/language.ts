import { all, byId, closest, onHtmx, readStored, writeStored } from "./page";

// The static front page does not know the reader's language; the lobby that replaces it does.
onHtmx("htmx:after:swap", () => {
  const app = byId("app");
  if (app?.lang) Object.assign(document.documentElement, { lang: app.lang, dir: app.dir });
});

// The coach and the lab change the address without a new page, and a change of language should come back to it.
onHtmx("htmx:after:history:replace", ({ path }) => {
  all('.languages [name="back"]')[0]?.setAttribute("value", path);
});

// A change of language loads the page again, so what has been chosen or typed is carried across.
type Setting = [id: string, property: "open" | "checked" | "value", value: unknown];

document.addEventListener("submit", (event) => {
  if (!closest(event, ".languages")) return;
  const settings = [
    ...all("main details[id][open]").map(({ id }): Setting => [id, "open", true]),
    ...all("main input[id]:checked").map(({ id }): Setting => [id, "checked", true]),
    ...all<HTMLSelectElement>("main :is(select, input:not([type], [readonly]))[id]").map(
      ({ id, value }): Setting => [id, "value", value],
    ),
  ];
  writeStored("sessionStorage", "options", settings);
});

for (const [id, property, value] of readStored<Setting[]>("sessionStorage", "options") ?? []) {
  Object.assign(byId(id) ?? {}, { [property]: value });
}
writeStored("sessionStorage", "options", null);
