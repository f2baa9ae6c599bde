import { effect, tune } from '@skitter/web/synth';
import { varied } from '../shell/varied.ts';

/** "Molehill Waltz", in F: a fairground organ over an oom-pah-pah, with bells in the second half. */
const theme = tune({
  beatsPerMinute: 192,
  beatsPerBar: 3,
  echo: 0.15,
  tracks: {
    melody: {
      instrument: 'organ',
      volume: 1.25,
      notes: `
        A5 - - G#5 A5 . | F5 . C5 | A5 - - G#5 A5 . | C6 - A5 | Bb5 - - A5 Bb5 . | G5 . E5 | C5 D5 E5 F5 G5 A5 | G5 - .
        G5 - - F#5 G5 . | E5 . C5 | G5 - - F#5 G5 . | Bb5 - G5 | A5 - - G#5 A5 . | F5 A5 C6 | F5 - - | . F5 Eb5
        D5 - F5 | Bb5 - D6 | C6 - - B5 C6 . | A5 - F5 | G5 - A5 | Bb5 - E5 | F5 G5 A5 Bb5 C6 . | Eb6 - C6
        D6 - Bb5 | D6 - B5 | C6 - A5 | F#5 A5 D6 | Bb5 - - A5 G5 . | E5 . G5 | F5 - . | C5 D5 E5 F5 G5 G#5`,
    },
    bells: {
      instrument: 'bell',
      volume: 0.5,
      notes: `
        . | . C6 . | . | . F6 . | . | . C6 . | . | . E6 C6
        . | . G6 . | . | . E6 . | . | . | . C6 A6 | F6
        Bb5 | F6 | A6 | F6 | E6 | G6 | F6 | A6
        F6 | G#6 | A6 | F#6 | G6 | C6 | F6 C6 A5 | .`,
    },
    pahPah: {
      instrument: 'pluck',
      volume: 0.6,
      notes: `
        . A3+C4+F4 A3+C4+F4 | . A3+C4+F4 A3+C4+F4 | . A3+C4+F4 A3+C4+F4 | . A3+C4+F4 A3+C4+F4
        . Bb3+C4+E4 Bb3+C4+E4 | . Bb3+C4+E4 Bb3+C4+E4 | . Bb3+C4+E4 Bb3+C4+E4 | . Bb3+C4+E4 Bb3+C4+E4
        . Bb3+C4+E4 Bb3+C4+E4 | . Bb3+C4+E4 Bb3+C4+E4 | . Bb3+C4+E4 Bb3+C4+E4 | . Bb3+C4+E4 Bb3+C4+E4
        . A3+C4+F4 A3+C4+F4 | . A3+C4+F4 A3+C4+F4 | . A3+C4+F4 A3+C4+F4 | . A3+C4+F4 A3+C4+Eb4
        . Bb3+D4+F4 Bb3+D4+F4 | . Bb3+D4+F4 Bb3+D4+F4 | . A3+C4+F4 A3+C4+F4 | . A3+C4+F4 A3+C4+F4
        . Bb3+C4+E4 Bb3+C4+E4 | . Bb3+C4+E4 Bb3+C4+E4 | . A3+C4+F4 A3+C4+F4 | . A3+C4+Eb4 A3+C4+Eb4
        . Bb3+D4+F4 Bb3+D4+F4 | . G#3+D4+F4 G#3+D4+F4 | . A3+C4+F4 A3+C4+F4 | . A3+C4+F#4 A3+C4+F#4
        . Bb3+D4+G4 Bb3+D4+G4 | . Bb3+C4+E4 Bb3+C4+E4 | . A3+C4+F4 A3+C4+F4 | Bb3+C4+E4`,
    },
    oom: {
      instrument: 'bass',
      volume: 1.15,
      notes: `
        F2 . . | C3 . . | F2 . . | C3 . A2 | G2 . . | C3 . . | G2 . . | C3 D3 E3
        C3 . . | G2 . . | C3 . . | G2 . E2 | F2 . . | C3 . . | F2 . . | F2 G2 A2
        Bb2 . . | F2 . . | F2 . . | A2 . . | C3 . . | G2 . . | F2 . . | F2 G2 A2
        Bb2 . . | B2 . . | C3 . . | D3 . . | G2 . . | C3 . . | F2 . . | C3 Bb2 G2`,
    },
    beat: {
      instrument: 'drums',
      volume: 0.6,
      notes: `
        kick+crash hat hat | kick snare snare | kick hat hat | kick snare snare
        kick hat hat | kick snare snare | kick hat hat | kick . snare snare snare .`,
    },
  },
});

const sources = {
  pop: effect({ wave: [1, 0.2], hz: [220, 520, 820], seconds: 0.13, sustain: 0.2, volume: 0.4 }),
  // A padded thump, the mallet's squeak, and a chime for the point.
  whack: effect(
    { wave: [1, 0.5, 0.2], hz: [340, 120, 80], seconds: 0.18, attackSeconds: 0.001, volume: 0.6 },
    { wave: 'noise', hz: [1800, 500], seconds: 0.06, attackSeconds: 0.001, volume: 0.3 },
    { hz: [1000, 1600, 1200], delaySeconds: 0.03, seconds: 0.12, sustain: 0.4, volume: 0.18 },
    { wave: 'sine', notes: 'C6 F6', delaySeconds: 0.1, seconds: 0.25, volume: 0.25 },
  ),
  miss: effect(
    { wave: [1, 0.6, 0.3], hz: [170, 75], seconds: 0.2, volume: 0.45 },
    { wave: 'noise', hz: [600, 200], seconds: 0.16, volume: 0.3 },
  ),
  // A snigger on the way down.
  escape: effect({
    wave: [1, 0.4, 0.2],
    notes: 'D5 B4 G#4',
    seconds: 0.09,
    vibrato: { semitones: 1.5, hz: 14 },
    volume: 0.25,
  }),
  tick: effect({ wave: [1, 0, 0.25], hz: [1250, 1150], seconds: 0.09, attackSeconds: 0.001, volume: 0.5 }),
  // A whistle, then "ta-da".
  timeUp: effect(
    {
      wave: 'sine',
      hz: [1900, 2100, 2100, 2000],
      seconds: 0.4,
      sustain: 0.8,
      vibrato: { semitones: 1, hz: 30 },
      volume: 0.17,
    },
    {
      wave: 'saw',
      notes: 'C4 G4 E5',
      stepSeconds: 0,
      delaySeconds: 0.48,
      seconds: 0.14,
      sustain: 0.6,
      lowpassHz: 2400,
      volume: 0.18,
    },
    {
      wave: 'saw',
      notes: 'F3 C4 A4 F5',
      stepSeconds: 0.008,
      delaySeconds: 0.66,
      seconds: 0.9,
      sustain: 0.3,
      lowpassHz: [3000, 900],
      volume: 0.18,
    },
  ),
  theme,
};

/** The effects that come often differ a little each time. */
export const sounds = varied(sources, { pop: 0.15, whack: 0.03, miss: 0.15, escape: 0.12 });
