import type { FC } from "hono/jsx";
import { encode } from "uqr";
import type { Messages } from "../../i18n/messages";

/** A link to pass on. */
export const ShareLink: FC<{ t: Messages; id: string; label: string; url: string }> = ({ t, id, label, url }) => (
  <div class="share">
    <input id={id} value={url} aria-label={label} readonly />
    <button type="button" class="button primary scripted" data-copy={id} data-done={t.invite.copied} aria-live="polite">
      {t.invite.copy}
    </button>
    <ShareButton t={t} source={id} class="if-sharing" />
  </div>
);

/** Offers the text of another element to the device's share sheet, or copies it where there is none. */
export const ShareButton: FC<{ t: Messages; source: string; class: string; id?: string; label?: string }> = ({
  t,
  source,
  class: kind,
  id,
  label,
}) => (
  <button
    type="button"
    id={id}
    class={`button ${kind}`}
    data-share={source}
    data-done={t.invite.copied}
    aria-live="polite"
  >
    {label ?? t.invite.share}
  </button>
);

export const QrCode: FC<{ label: string; url: string }> = ({ label, url }) => {
  // Any mask scans. Naming one saves trying all eight.
  const { size, data } = encode(url, { border: 4, maskPattern: 2 });
  const strokes = data.map((modules, row) => {
    const runs = modules
      .map(Number)
      .join("")
      .matchAll(/(0*)(1+)/g);
    return `M0 ${row}.5${Array.from(runs, ([, light, dark]) => `m${light.length} 0h${dark.length}`).join("")}`;
  });
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={strokes.join("")} />
    </svg>
  );
};
