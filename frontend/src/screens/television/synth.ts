/** The television's sounds, made of sine waves and filtered noise: there is no file to load. */

import type { Cue } from "../../state/staging";

export type Sound = Cue["sound"] | "night" | "call" | "news";

const VOLUME = 0.22;
const SILENCE = 0.0001;

interface Tune {
  /** In semitones from middle C. */
  notes?: number[];
  /** In seconds, between two notes. */
  gap?: number;
  /** In seconds, how long a note rings. */
  ring?: number;
  /** In seconds, the length of a wave that breaks behind the notes. */
  surf?: number;
}

const TUNES: Record<Sound, Tune> = {
  open: { notes: [-5, 2, 7], gap: 0.16, ring: 1.2, surf: 2.5 },
  ballot: { notes: [7], ring: 0.18 },
  double: { notes: [7, 14], gap: 0.12, ring: 0.35 },
  suspense: { notes: [-17, -17, -17, -17, -17, -17], gap: 0.22, ring: 0.25, surf: 2 },
  name: { notes: [-15, -8, -3], gap: 0.01, ring: 2.4 },
  card: { notes: [9, 16], gap: 0.07, ring: 1, surf: 0.5 },
  relief: { notes: [0, 4, 7, 12], gap: 0.13, ring: 1.4 },
  tie: { notes: [2, 7, 2, 7], gap: 0.2, ring: 0.6 },
  dawn: { notes: [0, 7, 12, 14, 16], gap: 0.3, ring: 2, surf: 4 },
  victory: { notes: [0, 4, 7, 12, 7, 12, 16, 19, 24], gap: 0.14, ring: 1.6, surf: 3 },
  night: { notes: [9, 4, 0, -3], gap: 0.45, ring: 2.2, surf: 4 },
  call: { notes: [12, 7, 12], gap: 0.25, ring: 1.5 },
  news: { notes: [7, 12], gap: 0.15, ring: 1 },
};

export function play(audio: BaseAudioContext, sound: Sound) {
  const { notes = [], gap = 0, ring = 1, surf } = TUNES[sound];
  notes.forEach((note, place) => strike(audio, 261.63 * 2 ** (note / 12), audio.currentTime + place * gap, ring));
  if (surf) wave(audio, surf);
}

/** A marimba's bar: the note, and two octaves above it a partial that dies first. */
function strike(audio: BaseAudioContext, frequency: number, at: number, ring: number) {
  for (const [multiple, level, length] of [
    [1, 1, ring],
    [4, 0.15, ring / 4],
  ] as const) {
    const tone = audio.createOscillator();
    tone.frequency.value = frequency * multiple;
    tone.connect(envelope(audio, at, 0.008, length, level));
    tone.start(at);
    tone.stop(at + length);
  }
}

function wave(audio: BaseAudioContext, length: number) {
  const [noise, filter] = [audio.createBufferSource(), audio.createBiquadFilter()];
  noise.buffer = audio.createBuffer(1, length * audio.sampleRate, audio.sampleRate);
  const samples = noise.buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  filter.frequency.value = 900;
  noise.connect(filter).connect(envelope(audio, audio.currentTime, length / 3, length, 0.6));
  noise.start();
}

function envelope(audio: BaseAudioContext, at: number, rise: number, length: number, level: number): GainNode {
  const node = audio.createGain();
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(level * VOLUME, at + rise);
  node.gain.exponentialRampToValueAtTime(SILENCE, at + length);
  node.connect(audio.destination);
  return node;
}
