import type { FC } from "hono/jsx";
import { minutesAndSeconds } from "../protocol/clock";

/** The browser code counts down from here, so that a phone with the wrong time shows the right clock. */
export const Countdown: FC<{ label: string; milliseconds: number }> = ({ label, milliseconds }) => (
  <span id="countdown" role="timer" aria-label={label} data-left={milliseconds}>
    {minutesAndSeconds(milliseconds)}
  </span>
);
