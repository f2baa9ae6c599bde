import { DRUMS, type Instrument, VOICES } from './instruments.ts';
import { type Note, parseNotes } from './notation.ts';
import { renderTone, type Tone } from './tone.ts';
import { checkNames, checkRange, noteHz } from './values.ts';
import { addInto, encodeWav, SAMPLE_RATE_HZ, type Sound } from './wav.ts';

/** One player's part. */
export interface Track {
  readonly instrument: Instrument;
  /** Bars of steps, such as `'C4 - E4 . | C4+E4+G4'`. A track shorter than the tune repeats. */
  readonly notes: string;
  /** 0 to 2. Default 1, at which the instruments are in balance. */
  readonly volume?: number;
}

/** A looping piece of music, as long as its longest track. */
export interface Score {
  readonly beatsPerMinute: number;
  /** Default 4. */
  readonly beatsPerBar?: number;
  /** How late the second half of each beat comes: 0 (the default) is straight, 1 is a triplet shuffle. */
  readonly swing?: number;
  /** The strength of the echo, 0 to 0.5. Default 0.2. Bass and drums stay dry. */
  readonly echo?: number;
  /** The tracks, under names of your choice, which errors use. */
  readonly tracks: Readonly<Record<string, Track>>;
}

/** A note placed in time. */
interface Hit {
  readonly tones: readonly Tone[];
  readonly start: number;
  readonly gain: number;
  readonly isDry: boolean;
}

/** Lower than that of effects, so that they stand out from the music and the sum has room. */
const CEILING = 0.4;
const MOST_SECONDS = 300;
const ECHO_BEATS = 0.75;
const RING_SECONDS = 1.2;

function tonesOf(instrument: Instrument, { name, bar }: Note, seconds: number, where: string): readonly Tone[] {
  if (instrument !== 'drums') return VOICES[instrument](noteHz(name, `${where}, bar ${bar}`), seconds);
  if (Object.hasOwn(DRUMS, name)) return DRUMS[name];
  throw new Error(`${where}, bar ${bar}: "${name}" is not a drum. Use ${Object.keys(DRUMS).join(', ')}.`);
}

/** Places every note of a score, repeats included. Lengths and starts are in samples. */
function arrange({ beatsPerMinute, beatsPerBar = 4, swing = 0, tracks }: Score): { hits: Hit[]; length: number } {
  checkRange('beatsPerMinute', beatsPerMinute, 30, 400);
  checkRange('beatsPerBar', beatsPerBar, 1, 16);
  checkRange('swing', swing, 0, 1);
  const secondsAt = (beat: number): number =>
    ((beat + (swing / 3) * Math.abs(beat - Math.round(beat))) * 60) / beatsPerMinute;
  const parts = Object.entries(tracks).map(([name, track]) => {
    const where = `Track "${name}"`;
    checkNames(where, track, ['instrument', 'notes', 'volume']);
    return { ...track, where, ...parseNotes(track.notes, beatsPerBar, where) };
  });
  if (parts.length === 0) throw new Error('A tune needs at least one track.');
  const tuneBars = Math.max(...parts.map(({ bars }) => bars));
  const seconds = secondsAt(tuneBars * beatsPerBar);
  checkRange("The tune's length in seconds", seconds, 0, MOST_SECONDS);

  const hits: Hit[] = [];
  for (const { instrument, volume = 1, where, notes, bars } of parts) {
    checkRange(`${where}: volume`, volume, 0, 2);
    if (instrument !== 'drums' && !Object.hasOwn(VOICES, instrument)) {
      throw new Error(`${where}: "${instrument}" is not an instrument. Use ${Object.keys(VOICES).join(', ')}, drums.`);
    }
    if (tuneBars % bars !== 0) throw new Error(`${where} has ${bars} bars, which cannot repeat to fill ${tuneBars}.`);
    const isDry = instrument === 'bass' || instrument === 'drums';
    for (const note of notes) {
      const { startBeat, beats } = note;
      // Rounded to milliseconds, so that equal notes share one rendering.
      const noteSeconds = Math.round((secondsAt(startBeat + beats) - secondsAt(startBeat)) * 1000) / 1000;
      const tones = tonesOf(instrument, note, noteSeconds, where);
      // A player leans on the first beat of a bar, and is lighter between beats.
      const gain = volume * (startBeat % beatsPerBar === 0 ? 1 : startBeat % 1 === 0 ? 0.9 : 0.78);
      for (let bar = 0; bar < tuneBars; bar += bars) {
        hits.push({ tones, gain, isDry, start: Math.round(secondsAt(bar * beatsPerBar + startBeat) * SAMPLE_RATE_HZ) });
      }
    }
  }
  return { hits, length: Math.round(seconds * SAMPLE_RATE_HZ) };
}

/** Adds notes to the mix, rendering each distinct one once. */
function play(mix: Float32Array, hits: readonly Hit[]): void {
  const rendered = new Map<string, Float32Array>();
  for (const { tones, start, gain } of hits) {
    const key = JSON.stringify(tones);
    let samples = rendered.get(key);
    if (!samples) {
      const [longest, ...others] = tones.map(renderTone).sort((a, b) => b.length - a.length);
      for (const other of others) addInto(longest, other, 0, 1);
      samples = longest;
      rendered.set(key, samples);
    }
    addInto(mix, samples, start, gain);
  }
}

/** Each repeat is softer and duller than the last. */
function addEcho(mix: Float32Array, delay: number, strength: number): void {
  let dulled = 0;
  for (let i = delay; i < mix.length; i++) {
    // The tiny offset keeps silence out of the subnormal numbers, on which processors are slow.
    dulled = dulled * 0.7 + (mix[i - delay] * 0.3 + 1e-12);
    mix[i] += dulled * strength;
  }
}

/**
 * Describes a tune that loops without a seam. A bad score throws at once, naming the track, bar and token; nothing is
 * rendered until the result is called.
 *
 * @example
 * const theme = tune({ beatsPerMinute: 120, tracks: { lead: { instrument: 'flute', notes: 'C5 E5 G5 - | F5 D5 C5 .' } } });
 */
export function tune(score: Score): Sound {
  checkNames('The tune', score, ['beatsPerMinute', 'beatsPerBar', 'swing', 'echo', 'tracks']);
  const { echo = 0.2 } = score;
  checkRange('echo', echo, 0, 0.5);
  const { hits, length } = arrange(score);
  const echoDelay = Math.round((ECHO_BEATS * 60 * SAMPLE_RATE_HZ) / score.beatsPerMinute);
  const echoRepeats = Math.ceil(Math.log(1e-4) / Math.log(echo));
  return () => {
    const mix = new Float32Array(length + Math.ceil(RING_SECONDS * SAMPLE_RATE_HZ) + echoDelay * echoRepeats);
    const wet = hits.filter((hit) => !hit.isDry);
    const dry = hits.filter((hit) => hit.isDry);
    play(mix, wet);
    addEcho(mix, echoDelay, echo);
    play(mix, dry);
    // What still rings at the end is heard over the beginning, as it would be if the players went round again.
    const loop = mix.subarray(0, length);
    for (let start = length; start < mix.length; start += length) addInto(loop, mix.subarray(start), 0, 1);
    return encodeWav(loop, CEILING);
  };
}
