// The table's sounds, made from noise and plain tones.
import { recall, remember } from "./storage.js";

let audio = null;
let hiss;

const isOn = () => recall("sound", true);

// Safari lets a page sound only if it first did so within a tap.
function wake() {
  if (!isOn() || audio?.state === "running" || !document.querySelector("[data-sound-switch]")) return;
  audio ??= new AudioContext();
  audio.resume();
  hiss ??= audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  hiss.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
}

function fade(source, last, { volume, seconds, after = 0 }) {
  const start = audio.currentTime + after;
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.005);
  level.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  last.connect(level).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

function tone(frequency, shape) {
  const source = new OscillatorNode(audio, { frequency, type: "triangle" });
  fade(source, source, shape);
}

function rustle(frequency, Q, shape) {
  const source = new AudioBufferSourceNode(audio, { buffer: hiss });
  fade(source, source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q })), shape);
}

const clicks = (times) => times.forEach((after, index) => rustle(4200 + 500 * (index % 2), 9, { volume: 0.5, seconds: 0.05, after }));
const tune = (notes) => notes.forEach((note, index) => tone(note, { volume: 0.07, seconds: 0.45, after: index * 0.09 }));

const SOUNDS = {
  card: () => rustle(2400, 0.7, { volume: 0.14, seconds: 0.13 }),
  flip: () => rustle(1300, 0.9, { volume: 0.2, seconds: 0.17 }),
  chip: () => clicks([0, 0.045]),
  chips: () => clicks([0, 0.05, 0.12, 0.16, 0.24]),
  win: () => tune([523, 659, 784]),
  blackjack: () => tune([523, 659, 784, 1047, 1319]),
  turn: () => tone(880, { volume: 0.12, seconds: 0.5 }),
};

export function play(name) {
  // A context that is asleep would save its sounds up, and play them all at the next tap.
  if (isOn() && audio?.state === "running") SOUNDS[name]();
}

function showChoice() {
  for (const button of document.querySelectorAll("[data-sound-switch]")) button.setAttribute("aria-pressed", isOn());
}

for (const name of ["click", "touchend", "keydown"]) addEventListener(name, wake, true);
document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-sound-switch]")) return;
  remember("sound", !isOn());
  showChoice();
  wake();
  play("chip");
});
document.addEventListener("regions:changed", showChoice);
showChoice();
