import type { Tone } from './tone.ts';

/** What a track is played on. `drums` takes the names of drums in place of notes. */
export type Instrument = 'pluck' | 'marimba' | 'bell' | 'flute' | 'organ' | 'chip' | 'pad' | 'bass' | 'drums';

/** The tones that make one note, which is written to last `seconds`. Struck instruments ring for their own time. */
type Voice = (hz: number, seconds: number) => readonly Tone[];

export const VOICES: Readonly<Record<Exclude<Instrument, 'drums'>, Voice>> = {
  pluck: (hz) => [
    { wave: [1, 0.35, 0.1], hz, seconds: 0.4, volume: 0.14 },
    { wave: 'saw', hz, seconds: 0.1, volume: 0.07 },
  ],
  marimba: (hz) => [
    { wave: 'sine', hz, seconds: 0.5, volume: 0.3, attackSeconds: 0.002 },
    { wave: [0, 0, 0, 1, 0, 0, 0, 0, 0, 0.15], hz, seconds: 0.09, volume: 0.11, attackSeconds: 0.002 },
  ],
  bell: (hz) => [
    { wave: [1, 0.2], hz, seconds: 1.1, volume: 0.17, attackSeconds: 0.002 },
    { wave: 'sine', hz: hz * 2.76, seconds: 0.3, volume: 0.04, attackSeconds: 0.002 },
  ],
  flute: (hz, seconds) => [
    {
      wave: [1, 0.3, 0.14, 0.04],
      hz,
      seconds: seconds + 0.03,
      volume: 0.19,
      attackSeconds: 0.025,
      sustain: 0.7,
      vibrato: { semitones: 0.1, hz: 5.2 },
    },
    { wave: 'noise', hz: hz * 2, seconds: 0.07, volume: 0.02, attackSeconds: 0.01 },
  ],
  organ: (hz, seconds) => [
    {
      wave: [1, 0.5, 0.4, 0.2, 0.05, 0.1, 0, 0.05],
      hz,
      seconds,
      volume: 0.13,
      attackSeconds: 0.012,
      sustain: 0.75,
      vibrato: { semitones: 0.16, hz: 6.5 },
    },
  ],
  chip: (hz, seconds) => [
    // The first harmonics of a pulse that is high for a quarter of its cycle.
    { wave: [1, 0.7, 0.33, 0, 0.18, 0.2, 0.1, 0, 0.06, 0.07, 0.04], hz, seconds, volume: 0.12, sustain: 0.5 },
  ],
  pad: (hz, seconds) =>
    [0.997, 1.003].map((detune) => ({
      wave: [1, 0.35, 0.18, 0.06],
      hz: hz * detune,
      seconds: seconds + 0.1,
      volume: 0.035,
      attackSeconds: Math.min(0.25, seconds / 2),
      sustain: 0.6,
    })),
  // Strong second and third harmonics carry the line on a phone's speaker.
  bass: (hz, seconds) => [
    { wave: [1, 0.55, 0.28, 0.1, 0.05], hz, seconds, volume: 0.25, attackSeconds: 0.006, sustain: 0.4 },
  ],
};

export const DRUMS: Readonly<Record<string, readonly Tone[]>> = {
  kick: [{ wave: 'sine', hz: [170, 62, 48, 44], seconds: 0.2, volume: 0.42, attackSeconds: 0.002 }],
  snare: [
    { wave: 'noise', hz: [3200, 1800], seconds: 0.15, volume: 0.15, attackSeconds: 0.002 },
    { hz: [240, 170], seconds: 0.08, volume: 0.15, attackSeconds: 0.002 },
  ],
  hat: [{ wave: 'noise', hz: 8000, seconds: 0.05, volume: 0.06, attackSeconds: 0.003 }],
  block: [{ wave: [1, 0, 0.2], hz: [900, 820], seconds: 0.06, volume: 0.16, attackSeconds: 0.001 }],
  crash: [{ wave: 'noise', hz: [7000, 5000], seconds: 1, volume: 0.07 }],
};
