import { SAMPLE_RATE_HZ } from './wav.ts';
import { buildCycle, type Wave } from './waves.ts';

/** A frequency, or several to slide through at an even pace: `[200, 900, 400]`. */
export type Slide = number | readonly number[];

/** One oscillator with its envelope and filter. Effects and instruments are both stacks of these. */
export interface Tone {
  /** Default `'triangle'`. */
  readonly wave?: Wave;
  /** The pitch; for noise, the middle of its band. Default 440. */
  readonly hz?: Slide;
  /** From the start to silence. Default 0.2. */
  readonly seconds?: number;
  /** 0 to 1. Default 0.5. */
  readonly volume?: number;
  /** The time to reach full volume. Default 0.004. */
  readonly attackSeconds?: number;
  /** The level that the tone settles towards: 0 (the default) is struck, 1 is held. */
  readonly sustain?: number;
  /** Dulls what lies above this frequency. */
  readonly lowpassHz?: Slide;
  /** A wobble in pitch: its depth each way, and its rate. */
  readonly vibrato?: { readonly semitones: number; readonly hz: number };
}

/** Pitch, cutoff and envelope are worked out once per block of this many samples (1.5 ms). */
const BLOCK = 64;

/** The frequency at some share of the way through a slide. Equal times cover equal musical intervals. */
function slideAt(slide: Slide, progress: number): number {
  if (typeof slide === 'number') return slide;
  const position = progress * (slide.length - 1);
  const index = Math.floor(position);
  return slide[index] * ((slide[index + 1] ?? slide[index]) / slide[index]) ** (position - index);
}

/** Fills the samples from a wavetable: one cycle, read at the pitch with linear interpolation. */
function oscillate(samples: Float32Array, wave: Exclude<Wave, 'noise'>, hz: Slide, vibrato: Tone['vibrato']): void {
  const octaves = (vibrato?.semitones ?? 0) / 12;
  const radiansPerSample = (2 * Math.PI * (vibrato?.hz ?? 0)) / SAMPLE_RATE_HZ;
  const cycle = buildCycle(wave, Math.max(...[hz].flat()) * 2 ** octaves);
  // A 32-bit phase wraps by itself: its top 10 bits are the index and the other 22 the fraction.
  let phase = 0;
  for (let start = 0; start < samples.length; start += BLOCK) {
    const bend = octaves ? Math.exp(Math.LN2 * octaves * Math.sin(start * radiansPerSample)) : 1;
    const step = ((slideAt(hz, start / samples.length) * bend * 2 ** 32) / SAMPLE_RATE_HZ) | 0;
    for (let i = start; i < start + BLOCK; i++) {
      const index = phase >>> 22;
      samples[i] = cycle[index] + (cycle[index + 1] - cycle[index]) * (phase & 0x3fffff) * 2 ** -22;
      phase = (phase + step) | 0;
    }
  }
}

/** White noise from a fixed seed (xorshift), so that a sound is the same every time. */
function fillWithNoise(samples: Float32Array): void {
  let seed = 0x2545f491;
  for (let i = 0; i < samples.length; i++) {
    seed ^= seed << 13;
    seed ^= seed >>> 17;
    seed ^= seed << 5;
    samples[i] = seed * 2 ** -31;
  }
}

/** A trapezoidal state-variable filter, which stays stable however fast its cutoff moves. */
function filter(samples: Float32Array, pass: 'low' | 'band', cutoffHz: Slide): void {
  const isLow = pass === 'low';
  let bandState = 0;
  let lowState = 0;
  for (let start = 0; start < samples.length; start += BLOCK) {
    const g = Math.tan((Math.PI * slideAt(cutoffHz, start / samples.length)) / SAMPLE_RATE_HZ);
    const scale = 1 / (1 + g * (g + 1));
    // A low band holds less of the noise's power; this keeps every band about as loud.
    const bandGain = 0.7 / Math.sqrt(g * scale);
    for (let i = start; i < start + BLOCK; i++) {
      const band = (bandState + g * (samples[i] - lowState)) * scale;
      const low = lowState + g * band;
      bandState = 2 * band - bandState;
      lowState = 2 * low - lowState;
      samples[i] = isLow ? low : band * bandGain;
    }
  }
}

/** Applies the envelope, which starts and ends at zero so that no tone clicks. */
function applyEnvelope(samples: Float32Array, { volume = 0.5, attackSeconds = 0.004, sustain = 0 }: Tone): void {
  const { length } = samples;
  const attack = Math.max(1, attackSeconds * SAMPLE_RATE_HZ);
  const release = Math.min(length / 3, 0.08 * SAMPLE_RATE_HZ);
  const decayPerBlock = Math.exp((-4 * BLOCK) / Math.max(BLOCK, length - attack));
  let decay = 1;
  let gain = 0;
  for (let end = BLOCK; end <= length; end += BLOCK) {
    if (end > attack) decay *= decayPerBlock;
    const target = volume * (sustain + (1 - sustain) * decay) * Math.min(1, end / attack, (length - end) / release);
    const slope = (target - gain) / BLOCK;
    for (let i = end - BLOCK; i < end; i++) {
      samples[i] *= gain;
      gain += slope;
    }
  }
}

export function renderTone(tone: Tone): Float32Array {
  const { wave = 'triangle', hz = 440, seconds = 0.2 } = tone;
  const samples = new Float32Array(Math.ceil((seconds * SAMPLE_RATE_HZ) / BLOCK) * BLOCK);
  if (wave === 'noise') {
    fillWithNoise(samples);
    filter(samples, 'band', hz);
  } else {
    oscillate(samples, wave, hz, tone.vibrato);
  }
  if (tone.lowpassHz !== undefined) filter(samples, 'low', tone.lowpassHz);
  applyEnvelope(samples, tone);
  return samples;
}
