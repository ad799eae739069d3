import type { Messages } from "../../i18n/messages";
import type { Page } from "../parts/layout";

export function aboutPage({ about, site }: Messages): Page {
  const content = (
    <div class="study about">
      <h1>{about.title}</h1>
      <p>{site.tagline}</p>
      <p>{site.credit}</p>
      <p>
        {about.data} <a href="/notices.txt">{about.notices}</a>
      </p>
      <h2>{about.storedTitle}</h2>
      {about.stored.map((paragraph) => (
        <p>{paragraph}</p>
      ))}
    </div>
  );
  return { title: about.title, path: "/about", content, styles: ["study"] };
}
