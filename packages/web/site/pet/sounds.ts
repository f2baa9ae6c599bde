import { effect, tune } from '@skitter/web/synth';
import { varied } from '../shell/varied.ts';

/** "Quince Takes a Bow", a parlour waltz in F. */
const theme = tune({
  beatsPerMinute: 138,
  beatsPerBar: 3,
  echo: 0.25,
  tracks: {
    melody: {
      instrument: 'marimba',
      notes: `
        C5 - F5 - A5 -   | G#5 A5 - - F5 -  | D5 - G5 - Bb5 -  | A5 G5 - - . .
        C5 - E5 - G5 -   | Bb5 - A5 - G5 -  | A5 - F5 E5 F5 G5 | C5 - - - . .
        C5 - F5 - A5 -   | C6 - - Bb5 A5 -  | Bb5 - D6 - Bb5 - | G#5 - - - F5 -
        A5 - C6 - A5 F5  | G5 - Bb5 - E5 -  | F5 - A5 G5 F5 E5 | F5 - - - . .`,
    },
    chimes: {
      instrument: 'bell',
      volume: 0.35,
      notes: '. | . | . | . D6 Bb5 | . | . | . | . G5 E5 | A5 | Eb6 | D6 | Db6 | C6 | Bb5 | A5 | . C6 F6',
    },
    chords: {
      instrument: 'pluck',
      volume: 0.5,
      notes: `
        . A3+C4+F4 A3+C4+F4   | . A3+C4+F4 A3+C4+F4   | . Bb3+D4+G4 Bb3+D4+G4 | . Bb3+D4+G4 Bb3+D4+G4
        . Bb3+C4+E4 Bb3+C4+E4 | . Bb3+C4+E4 Bb3+C4+E4 | . A3+C4+F4 A3+C4+F4   | . G3+C4+E4 Bb3+C4+E4
        . A3+C4+F4 A3+C4+F4   | . A3+Eb4+F4 A3+Eb4+F4 | . Bb3+D4+F4 Bb3+D4+F4 | . Bb3+Db4+F4 Bb3+Db4+F4
        . A3+C4+F4 A3+C4+F4   | . Bb3+C4+E4 Bb3+C4+E4 | . A3+C4+F4 A3+C4+F4   | . A3+C4+F4 .`,
    },
    bass: {
      instrument: 'bass',
      notes: `
        F2 . . | C3 . . | G2 . .  | D3 . .  | C3 . . | G2 . . | F2 . . | C3 Bb2 G2
        F2 . . | A2 . . | Bb2 . . | Db3 . . | C3 . . | G2 . . | F2 . . | F2 C3 E2`,
    },
    beat: { instrument: 'drums', volume: 0.4, notes: 'kick hat hat | kick hat block' },
  },
});

/** Quince's voice: a run of nasal little syllables. */
const babble = (notes: string, stepSeconds: number, lowpassHz: number): ReturnType<typeof effect> =>
  effect({
    wave: 'saw',
    notes,
    stepSeconds,
    seconds: stepSeconds * 0.85,
    attackSeconds: 0.015,
    sustain: 0.6,
    lowpassHz: [600, lowpassHz, 800],
    vibrato: { semitones: 0.6, hz: 14 },
    volume: 0.26,
  });

const bite = (delaySeconds: number) => ({ wave: 'noise', hz: [1500, 500], seconds: 0.07, delaySeconds }) as const;

const sources = {
  neutral: babble('F4 A4 G4 F4 A4 C5', 0.1, 2000),
  happy: babble('A4 C5 A4 D5 C5 F5 D5 A5', 0.085, 2800),
  angry: babble('D4 D4 Eb4 D4 G#3 G#3 Eb4', 0.08, 3600),
  sad: babble('C5 Bb4 G#4 G4 F4', 0.19, 1300),
  munch: effect(bite(0.25), bite(0.38), bite(0.51), { wave: 'sine', hz: [320, 130, 420], delaySeconds: 0.65 }),
  yuck: effect(bite(0.25), {
    wave: 'square',
    hz: [190, 240, 70],
    lowpassHz: 900,
    seconds: 0.6,
    delaySeconds: 0.35,
    sustain: 0.6,
    volume: 0.3,
    vibrato: { semitones: 3, hz: 17 },
  }),
  faster: effect({ hz: [400, 1000], seconds: 0.14, sustain: 0.4, volume: 0.35 }),
  slower: effect({ hz: [700, 260], seconds: 0.22, sustain: 0.4, volume: 0.35 }),
  died: effect(
    { wave: 'sine', hz: [1100, 1200, 200], seconds: 0.7, sustain: 0.8, volume: 0.25 },
    { wave: 'sine', hz: [130, 45], seconds: 0.25, delaySeconds: 0.7 },
    { notes: 'F3 C4 F4 G#4 C5', stepSeconds: 0.09, seconds: 1.4, delaySeconds: 0.95, volume: 0.18 },
  ),
  theme,
};

/** The effects that come often differ a little each time. */
export const sounds = varied(sources, { neutral: 0.08, happy: 0.08, angry: 0.08, sad: 0.06, munch: 0.1, yuck: 0.12 });
