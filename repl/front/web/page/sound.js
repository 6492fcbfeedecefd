// The page's sounds.

/** @typedef {{hertz: number, at: number}[]} Tune each note's pitch, and when it starts in seconds */

/** @satisfies {Object<string, Tune>} */
const TUNES = {
  turn: [
    { hertz: 660, at: 0 },
    { hertz: 880, at: 0.12 },
  ],
  // Its notes are in time with the animations of overlay.css.
  reveal: [
    { hertz: 110, at: 0.3 },
    { hertz: 147, at: 0.85 },
    { hertz: 196, at: 1.35 },
    { hertz: 294, at: 1.9 },
  ],
  defeat: [
    { hertz: 392, at: 0 },
    { hertz: 330, at: 0.2 },
    { hertz: 262, at: 0.4 },
  ],
  victory: [
    { hertz: 523, at: 0 },
    { hertz: 659, at: 0.13 },
    { hertz: 784, at: 0.26 },
    { hertz: 1047, at: 0.4 },
  ],
};

/** @type {?AudioContext} a browser allows one only after a touch */
let audio = null;

const isSoundOn = () => memory.get("sound") !== "off";

function allowSound() {
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {Tune} tune */
function playTune(tune) {
  const NOTE_SECONDS = 0.25;
  const LOUD = 0.2;
  const SILENT = 0.001; // An exponential ramp cannot reach 0.
  if (!audio || !isSoundOn()) return;
  for (const note of tune) {
    const start = audio.currentTime + note.at;
    const tone = new OscillatorNode(audio, { frequency: note.hertz, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(LOUD, start).exponentialRampToValueAtTime(SILENT, start + NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
}
