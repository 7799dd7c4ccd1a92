// The countdown, and the cues that it is your turn.
import { recall, remember } from "./storage.js";

const title = document.title;
const clock = document.getElementById("clock");
const sound = document.getElementById("sound");
let endsAt = null;
let wasMyTurn = false;
let audio;

// The server sends the time left, not the deadline: this device's clock may be wrong.
function wind() {
  endsAt = clock.dataset.remaining ? Date.now() + Number(clock.dataset.remaining) : null;
}

function tick() {
  if (endsAt === null) return;
  const left = Math.max(0, endsAt - Date.now());
  clock.querySelector("progress").value = left;
  clock.querySelector("span").textContent = `${Math.ceil(left / 1000)} s`;
}

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.5);
}

function cue() {
  const isMyTurn = "myTurn" in document.getElementById("state").dataset;
  document.title = isMyTurn ? `Your turn! ${title}` : title;
  if (isMyTurn && !wasMyTurn && sound.checked) chime();
  wasMyTurn = isMyTurn;
}

if (clock) {
  wind();
  cue();
  sound.checked = recall("sound", false);
  sound.addEventListener("change", () => {
    remember("sound", sound.checked);
    if (sound.checked) chime();
  });
  document.addEventListener("regions:changed", ({ detail }) => {
    if (detail.some(({ region }) => region === clock)) wind();
    cue();
  });
  setInterval(tick, 200);
}
