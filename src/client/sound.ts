import { closest, readStored } from "./page";
import "./switches";

/** The notes of each tune, in semitones above concert A. */
const TUNES: Partial<Record<string, number[]>> = {
  move: [-2],
  win: [3, 10],
  loss: [-7, -12],
  tie: [-2, -2],
  "final-win": [3, 7, 10, 15],
  "final-loss": [-5, -6, -7, -12],
  "final-tie": [-2, 0, -2],
};
const NOTE_SECONDS = 0.11;

let audio: AudioContext | undefined;

export function playSound(name = ""): void {
  if (!readStored("localStorage", "sound")) return;
  audio ??= new AudioContext();
  void audio.resume();
  // Notes for a context that has not been allowed to start would all play at the next tap.
  if (audio.state !== "running" && !navigator.userActivation?.isActive) return;
  for (const [index, semitones] of (TUNES[name] ?? []).entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio, { gain: 0.2 });
    volume.gain.setTargetAtTime(0, start, NOTE_SECONDS / 2);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 3 * NOTE_SECONDS);
  }
}

document.addEventListener("change", (event) => closest(event, "#sound") && playSound("win"));

// Safari only lets sound start during a tap.
document.addEventListener("click", () => playSound());
