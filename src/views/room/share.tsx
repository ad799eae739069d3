import type { FC } from "hono/jsx";
import { encode } from "uqr";
import type { Messages } from "../../i18n/messages";

/** A link to pass on. The browser code shows the buttons, since they do nothing without it. */
export const ShareLink: FC<{ t: Messages; id: string; label: string; url: string }> = ({ t, id, label, url }) => (
  <div class="share">
    <input id={id} value={url} aria-label={label} readonly />
    <button type="button" class="button primary" data-copy={id} data-done={t.invite.copied} aria-live="polite">
      {t.invite.copy}
    </button>
    <button type="button" class="button" data-share={id}>
      {t.invite.share}
    </button>
  </div>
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
