import { clamp } from '@skitter/engine';
import { Howler } from 'howler/src/howler.core.js';
import type { App } from '../app/app.ts';
import { type Clip, canPlay, expectInRange, startVoice, type Voice } from './mixer.ts';
import type { Cue } from './sound.ts';
import type { Volume } from './volume.ts';

/** The most effects that sound at once. A new one cuts off the oldest. */
const MAX_VOICES = 8;
/** An effect sounds for this long before it can be cut off. A flood of cues would otherwise be a buzz of beginnings. */
const SHORTEST_MS = 80;
/** The most pitches of one sound that start together. */
const MAX_CHORD = 4;
/** A cue can wait this long for a free voice, or for a gesture to unlock sound. Then it is dropped. */
const LATE_MS = 150;
/** The pan of a sound at the field's side. Less than 1 leaves something for the other ear. */
const EDGE_PAN = 0.7;

/** A cue that is waiting to start, with its place turned into a volume and a pan. */
interface Note {
  readonly pitch: number;
  volume: number;
  pan: number;
  readonly cuedMs: number;
}

export interface Effects {
  readonly clips: Record<string, Clip>;
  levels: Volume;
  /** The notes of each sound that have not started. */
  readonly waiting: Map<string, Note[]>;
  /** Oldest first. */
  voices: (Voice & { readonly startedMs: number })[];
}

/** How a cue's place sounds: at full volume in the field, and fading to nothing one field's length outside it. */
function locate({ camera, size, toField }: App, { x = camera.x, y = camera.y }: Cue): { gain: number; pan: number } {
  const place = toField({ x, y });
  const across = place.x - size.width / 2;
  const outsideX = Math.max(0, Math.abs(across) - size.width / 2);
  const outsideY = Math.max(0, Math.abs(place.y - size.height / 2) - size.height / 2);
  const nearness = Math.max(0, 1 - Math.hypot(outsideX, outsideY) / Math.max(1, size.width, size.height));
  return { gain: nearness * nearness, pan: clamp((2 * across) / (size.width || 1), -1, 1) * EDGE_PAN };
}

/** Adds a cue to those waiting. Of cues with the same sound and pitch only the loudest is kept, so a flood stays cheap. */
export function queueCue({ clips, waiting }: Effects, app: App, cue: Cue): void {
  const { sound, pitch = 1, volume: cueVolume = 1 } = cue;
  if (!clips[sound]) return;
  const place = cue.x === undefined && cue.y === undefined ? { gain: 1, pan: 0 } : locate(app, cue);
  const pan = cue.pan ?? place.pan;
  expectInRange(sound, 'pitch', pitch, 0, Infinity);
  expectInRange(sound, 'volume', cueVolume, 0, Infinity);
  if (Number.isNaN(place.gain + pan)) throw new RangeError(`The place or pan of the sound "${sound}" is not a number.`);
  const volume = cueVolume * place.gain;
  if (!volume) return;
  const chord = waiting.get(sound) ?? [];
  waiting.set(sound, chord);
  const rival = chord.find((note) => note.pitch === pitch) ?? chord[MAX_CHORD - 1];
  if (!rival) chord.push({ pitch, volume, pan, cuedMs: performance.now() });
  else if (volume > rival.volume) Object.assign(rival, { pitch, volume, pan });
}

function startNote(clip: Clip, { pitch, volume, pan }: Note, level: number): Voice {
  // `Math.random` keeps the variation away from the game's own random stream.
  const variation = (): number => 1 + clip.vary * (2 * Math.random() - 1);
  // As stereo, a centred sound passes unchanged. Panning then adds one channel to the other, and `evenPower` undoes the gain.
  const panner = new StereoPannerNode(Howler.ctx, { pan: clamp(pan, -1, 1), channelCountMode: 'explicit' });
  const evenPower = 1 / Math.sqrt(1 + Math.sin((Math.abs(panner.pan.value) * Math.PI) / 2));
  const voice = startVoice(clip, panner, clamp(pitch * clip.pitch * variation(), 1 / 16, 16));
  clip.howl.volume(Math.min(1, volume * clip.volume * variation()) * evenPower * level, voice.id);
  return voice;
}

/** Starts the waiting notes that can be played, longest waiting first, and drops those that are too late. */
export function playWaiting(effects: Effects): void {
  const nowMs = performance.now();
  const level = effects.levels.muted ? 0 : effects.levels.effects;
  let room = MAX_VOICES - effects.voices.filter(({ startedMs }) => nowMs - startedMs < SHORTEST_MS).length;
  for (const [sound, chord] of effects.waiting) {
    const clip = effects.clips[sound];
    const isWanted = level > 0 && nowMs - chord[0].cuedMs < LATE_MS;
    if (isWanted && (room <= 0 || !canPlay(clip))) continue;
    effects.waiting.delete(sound);
    if (!isWanted) continue;
    effects.voices = effects.voices.filter(({ howl, id }) => howl.playing(id));
    for (const note of chord.slice(0, room)) effects.voices.push({ ...startNote(clip, note, level), startedMs: nowMs });
    room -= chord.length;
  }
  for (const { howl, id } of effects.voices.splice(0, effects.voices.length - MAX_VOICES)) howl.stop(id);
}
