import { effect, tune } from '@skitter/web/synth';
import { varied } from '../shell/varied.ts';

/** "Meadow Hop", in G: a flute's tune, a bridge that climbs, and a run back to the top. */
const theme = tune({
  beatsPerMinute: 132,
  swing: 0.45,
  tracks: {
    melody: {
      instrument: 'flute',
      notes: `
        G5 . D5 G5 B5 - A5 G5  | E5 G5 . E5 D5 - . .     | E5 . C5 E5 G5 - E5 G5 | A5 B5 . A5 F#5 - D5 .
        G5 . D5 G5 B5 - A5 G5  | B5 D6 . B5 G5 - E5 .    | C6 . B5 A5 F#5 . E5 F#5 | G5 - - . . D5 G5 F#5
        E5 - - G5 C6 - B5 A5   | F#5 - - A5 D6 - C6 A5   | B5 - - A5 F#5 - D5 F#5 | G5 - F#5 G5 E5 - . .
        E5 G5 C6 . E6 - D6 C6  | D6 . B5 G5 E5 - G#5 B5  | C6 . A5 E5 B5 . A5 F#5 | G5 - . . . D5 E5 F#5`,
    },
    answer: {
      instrument: 'marimba',
      volume: 0.7,
      notes: `
        .                      | . . . . . B4 D5 B4      | .                      | . . . . . A4 C5 A4
        B4 . G4 B4 D5 . C5 B4  | G4 B4 . G4 E4 . G4 B4   | E5 . D5 C5 A4 . G4 A4  | B4 D5 B4 G4 . . . .
        C4 E4 G4 C5 E5 C5 G4 E4 | D4 F#4 A4 D5 F#5 D5 A4 F#4 | B3 D4 F#4 B4 D5 B4 F#4 D4 | E4 G4 B4 E5 G5 E5 B4 G4
        C5 E5 G5 . C5 . B4 A4  | B4 . G4 D4 G#4 . B4 D5  | E5 . C5 A4 D5 . C5 A4  | B4 G4 D4 G4 . . . .`,
    },
    strum: {
      instrument: 'pluck',
      volume: 0.55,
      notes: `
        . B3+D4+G4 . B3+D4+G4  | . B3+D4+G4 . B3+D4+G4   | . C4+E4+G4 . C4+E4+G4  | . A3+D4+F#4 . C4+D4+F#4
        . B3+D4+G4 . B3+D4+G4  | . B3+E4+G4 . B3+E4+G4   | . C4+E4+A4 . C4+D4+F#4 | . B3+D4+G4 . B3+D4+F4
        . C4+E4+G4 . C4+E4+G4  | . A3+D4+F#4 . A3+D4+F#4 | . B3+D4+F#4 . B3+D4+F#4 | . B3+E4+G4 . B3+E4+G4
        . C4+E4+G4 . C4+E4+G4  | . B3+D4+G4 . B3+D4+G#4  | . C4+E4+A4 . C4+D4+F#4 | . B3+D4+G4 . C4+D4+F#4`,
    },
    bass: {
      instrument: 'bass',
      notes: `
        G2 - . G2 D3 - . D3    | G2 - . G2 A2 . B2 .     | C3 - . C3 G2 - . C3    | D3 - . D3 A2 . F#2 .
        G2 - . G2 D3 - . D3    | E3 - . E3 B2 . G2 .     | A2 - . A2 D3 - . D3    | G2 - . G2 A2 . B2 .
        C3 - . C3 G2 - . C3    | D3 - . D3 A2 - . A2     | B2 - . B2 F#2 - . B2   | E3 - . E3 D3 . B2 .
        C3 - . C3 G2 . A2 .    | B2 - . B2 E3 . G#2 .    | A2 - . A2 D3 - . D3    | G2 - . G2 D3 . F#2 .`,
    },
    beat: {
      instrument: 'drums',
      volume: 0.75,
      notes: `
        kick hat snare hat kick hat snare hat | kick hat snare hat kick kick snare hat
        kick hat snare hat kick hat snare hat | kick hat snare hat kick block snare block`,
    },
  },
});

const sources = {
  net: effect({ wave: 'noise', hz: [500, 2200, 800], seconds: 0.2, attackSeconds: 0.05, volume: 0.62 }),
  spray: effect(
    { wave: 'noise', hz: [4500, 6500], lowpassHz: 9000, seconds: 0.24, sustain: 0.4, volume: 0.4 },
    { hz: [1100, 600], seconds: 0.03, volume: 0.2 },
  ),
  catch: effect(
    { wave: 'sine', hz: [350, 900], seconds: 0.08, volume: 0.35 },
    { wave: [1, 0.25, 0.1], notes: 'G5 B5 D6 G6', stepSeconds: 0.05, seconds: 0.28, delaySeconds: 0.03, volume: 0.32 },
  ),
  kill: effect(
    {
      wave: 'saw',
      hz: [620, 700, 300, 110],
      lowpassHz: [3000, 700],
      seconds: 0.3,
      sustain: 0.5,
      volume: 0.35,
      vibrato: { semitones: 1.5, hz: 32 },
    },
    { wave: 'sine', hz: [260, 70], seconds: 0.14, volume: 0.4 },
  ),
  // A muted trombone: three steps down and a long wobble.
  gameOver: effect(
    {
      wave: 'saw',
      notes: 'D4 C#4 C4',
      stepSeconds: 0.28,
      seconds: 0.27,
      lowpassHz: [400, 1700, 600],
      attackSeconds: 0.03,
      sustain: 0.8,
      volume: 0.35,
    },
    {
      wave: 'saw',
      hz: [247, 247, 245, 220],
      delaySeconds: 0.84,
      seconds: 0.95,
      lowpassHz: [500, 1700, 900, 300],
      attackSeconds: 0.03,
      sustain: 0.6,
      volume: 0.38,
      vibrato: { semitones: 0.5, hz: 6 },
    },
  ),
  roundWon: effect(
    {
      wave: 'square',
      notes: 'D5 G5 B5 D6 B5',
      stepSeconds: 0.1,
      seconds: 0.16,
      lowpassHz: 3200,
      sustain: 0.3,
      volume: 0.3,
    },
    {
      notes: 'G3 B4 D5 G5 G6',
      stepSeconds: 0.012,
      delaySeconds: 0.52,
      seconds: 1.1,
      volume: 0.17,
      vibrato: { semitones: 0.12, hz: 6 },
    },
    { wave: 'sine', notes: 'B6 D7 G7 D7 G7', delaySeconds: 0.62, seconds: 0.3, volume: 0.07 },
  ),
  theme,
};

/** The effects that come often differ a little each time. */
export const sounds = varied(sources, { net: 0.15, spray: 0.12, catch: 0.02, kill: 0.08 });
