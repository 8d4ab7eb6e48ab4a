// Small synthesised sounds, for players who have turned them on.

const TUNES = { card: [196], turn: [523, 659], run: [523, 659, 784], win: [523, 659, 784, 1047], refused: [165, 139] };
const NOTE_SECONDS = 0.11;

let audio;

export function sound(name) {
  if (!document.body.matches(".sound")) return;
  audio ??= new AudioContext();
  audio.resume();
  TUNES[name].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + (name === "card" ? 0.06 : 0.3);
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}
