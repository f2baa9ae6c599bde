import { effect, tune } from '@skitter/web/synth';
import { varied } from '../shell/varied.ts';

/** "Hold the Hedge", a galloping reel in D minor. Its second half turns to F major, and climbs home. */
const theme = tune({
  beatsPerMinute: 144,
  echo: 0.18,
  tracks: {
    melody: {
      instrument: 'flute',
      notes: `
        D5 . D5 F5 A5 - G5 F5   | E5 . E5 G5 C6 - G5 E5  | D5 . D5 F5 Bb5 - A5 G5 | A5 - E5 - C#5 D5 E5 .
        D5 . D5 F5 A5 - D6 C6   | C6 - G5 E5 C5 E5 G5 C6 | Bb5 A5 G5 F5 E5 F5 G5 E5 | D5 - A4 - D5 - . E5
        F5 - - A5 C6 - A5 F5    | G5 - - E5 C5 - E5 G5   | A5 - - F5 D5 F5 A5 D6  | C6 - A5 - E5 - . .
        Bb5 - - D6 Bb5 - F5 Bb5 | A5 - - C6 A5 - F5 A5   | G5 A5 Bb5 G5 D6 - Bb5 G5 | A5 . C#6 . E6 C#6 A5 E5`,
    },
    strum: {
      instrument: 'pluck',
      volume: 0.55,
      notes: `
        . D4+F4+A4 . D4+F4+A4   | . C4+E4+G4 . C4+E4+G4 | . D4+F4+Bb4 . D4+F4+Bb4 | . C#4+E4+A4 . C#4+E4+A4
        . D4+F4+A4 . D4+F4+A4   | . C4+E4+G4 . C4+E4+G4 | . D4+G4+Bb4 . C#4+E4+A4 | . D4+F4+A4 D4+F4+A4 .
        F4 A4 C5 A4 F4 A4 C5 A4   | E4 G4 C5 G4 E4 G4 C5 G4 | D4 F4 A4 F4 D4 F4 A4 F4   | C4 E4 A4 E4 C4 E4 A4 E4
        D4 F4 Bb4 F4 D4 F4 Bb4 F4 | C4 F4 A4 F4 C4 F4 A4 F4 | D4 G4 Bb4 G4 D4 G4 Bb4 G4 | C#4 E4 A4 E4 C#4 E4 G4 E4`,
    },
    bass: {
      instrument: 'bass',
      notes: `
        D2 . D3 D2 A2 . D3 A2     | C2 . C3 C2 G2 . C3 G2 | Bb1 . Bb2 Bb1 F2 . Bb2 F2 | A1 . A2 A1 E2 . A2 C#2
        D2 . D3 D2 A2 . D3 A2     | C2 . C3 C2 G2 . C3 G2 | G2 . G2 G2 A2 . A2 A1     | D2 . A2 . D2 . D2 E2
        F2 . F2 F2 C3 . F2 C3     | C2 . C2 C2 G2 . C3 G2 | D2 . D2 D2 A2 . D3 A2     | A1 . A2 A1 E2 . A2 E2
        Bb1 . Bb2 Bb1 F2 . Bb2 F2 | F2 . F2 F2 C3 . F2 C3 | G2 . G2 G2 D2 . G2 Bb2    | A2 . A2 . A1 B1 C#2 E2`,
    },
    gallop: {
      instrument: 'drums',
      volume: 0.75,
      notes: `
        kick . block block snare . block block kick . block block snare . hat hat
        kick . block block snare . block block kick . block block snare . hat hat
        kick . block block snare . block block kick . block block snare . hat hat
        kick . block block snare . block block kick . snare . snare snare snare snare`,
    },
  },
});

const HORN = { wave: 'saw', lowpassHz: 1500, sustain: 0.7, attackSeconds: 0.03, volume: 0.22 } as const;

export const sounds = varied(
  {
    spray: effect({ wave: 'noise', hz: [5000, 2600], seconds: 0.07, volume: 0.08 }),
    hit: effect({ hz: [420, 240], seconds: 0.05, volume: 0.2 }),
    pop: effect({ wave: 'sine', hz: [320, 880], seconds: 0.08, volume: 0.3 }),
    zap: effect({ wave: 'saw', hz: [1900, 500, 1400, 300], seconds: 0.16, volume: 0.13, lowpassHz: 5000 }),
    boom: effect({ wave: 'noise', hz: [900, 70], seconds: 0.5 }, { wave: 'sine', hz: [130, 40], seconds: 0.4 }),
    gust: effect({ wave: 'noise', hz: [400, 1800, 600], seconds: 0.4, attackSeconds: 0.08, volume: 0.25 }),
    dig: effect({ wave: 'noise', hz: [160, 420], seconds: 0.18, volume: 0.3 }),
    catch: effect({ wave: 'sine', notes: 'D6 A6', stepSeconds: 0.04, seconds: 0.12, volume: 0.2 }),
    level: effect({ notes: 'F5 A5 C6 F6 A6', seconds: 0.3, volume: 0.35 }),
    chosen: effect({ wave: 'square', notes: 'A5 D6', lowpassHz: 3000, volume: 0.2 }),
    wave: effect({ ...HORN, notes: 'A3 D4', stepSeconds: 0.16, seconds: 0.3 }),
    queen: effect({ ...HORN, notes: 'D3 Eb3 D3 A2', stepSeconds: 0.26, seconds: 0.5, volume: 0.4 }),
    bitten: effect({ wave: 'square', hz: [300, 110], seconds: 0.18, lowpassHz: 1800, volume: 0.4 }),
    fell: effect({ hz: [660, 90], seconds: 0.7, vibrato: { semitones: 1, hz: 12 }, sustain: 0.5 }),
    revived: effect({ notes: 'D5 F5 A5 D6', seconds: 0.35, volume: 0.4 }),
    won: effect({ ...HORN, notes: 'D4 F#4 A4 D5 A4 D5 F#5', stepSeconds: 0.14, seconds: 0.45, volume: 0.3 }),
    lost: effect({ notes: 'A4 F4 E4 D4', stepSeconds: 0.24, seconds: 0.6, delaySeconds: 0.4 }),
    theme,
  },
  { spray: 0.2, hit: 0.2, pop: 0.2, zap: 0.15, boom: 0.12, gust: 0.1, dig: 0.15, bitten: 0.1 },
);
