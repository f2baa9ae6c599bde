import { effect, tune } from '@skitter/web/synth';
import { varied } from '../shell/varied.ts';

/** "Cursor Run", in A minor: a chip lead over running arpeggios, with a second half that climbs. Its sixteenths are turns. */
const theme = tune({
  beatsPerMinute: 150,
  echo: 0.25,
  tracks: {
    lead: {
      instrument: 'chip',
      volume: 0.9,
      notes: `
        A4 . A4 E5 - D5 C5 D5 | E5 - . A5 G5 - E5 . | F5 . F5 C5 - A4 C5 F5 | G5 - D5 . B4 C5 D5 B4
        A4 . A4 E5 - D5 C5 D5 | E5 - . A5 B5 - C6 . | A5 - F5 A5 - G5 F5 D5 | E5 - - G#5 B5 - . .
        C6 - - A5 - - F5 A5   | B5 - - G5 - - D5 G5 | G5 - E5 G5 C6 - B5 G5 | A5 - - E5 A5 B5 C6 E6
        D6 - - A5 - - F5 A5   | C6 - - A5 - - F5 C6 | B5 . B5 G#5 - E5 G#5 B5 | E6 . D6 . B5 G#5 E5 B4`,
    },
    arpeggio: {
      instrument: 'pluck',
      volume: 0.5,
      notes: `
        A3 C4 E4 A4 A3 C4 E4 C4 | A3 C4 E4 A4 A3 C4 E4 C4 | A3 C4 F4 A4 A3 C4 F4 C4 | G3 B3 D4 G4 G3 B3 D4 B3
        A3 C4 E4 A4 A3 C4 E4 C4 | A3 C4 E4 A4 A3 C4 E4 C4 | A3 D4 F4 A4 A3 D4 F4 D4 | G#3 B3 E4 G#4 G#3 B3 E4 B3
        A3 C4 F4 A4 C5 A4 F4 C4 | B3 D4 G4 B4 D5 B4 G4 D4 | G3 C4 E4 G4 C5 G4 E4 C4 | A3 C4 E4 A4 C5 A4 E4 C4
        A3 D4 F4 A4 D5 A4 F4 D4 | A3 C4 F4 A4 C5 A4 F4 C4 | G#3 B3 E4 G#4 B4 G#4 E4 B3 | G#3 B3 D4 E4 G#4 E4 D4 B3`,
    },
    bass: {
      instrument: 'bass',
      notes: `
        A2 A2 A3 A2 . A2 A3 A2 | A2 A2 A3 A2 . A2 G2 G2 | F2 F2 F3 F2 . F2 F3 F2 | G2 G2 G3 G2 . G2 B2 G2
        A2 A2 A3 A2 . A2 A3 A2 | A2 A2 A3 A2 . A2 B2 C3 | D3 D3 A2 D3 . D3 A2 D3 | E2 E2 E3 E2 . E2 E3 E2
        F2 F2 F3 F2 . F2 F3 F2 | G2 G2 G3 G2 . G2 A2 B2 | C3 C3 G2 C3 . C3 B2 B2 | A2 A2 A3 A2 . A2 B2 C3
        D3 D3 A2 D3 . D3 A2 D3 | F2 F2 F3 F2 . F2 F3 F2 | E2 E2 E3 E2 . E2 E3 E2 | E2 E3 E2 E3 E2 F#2 G#2 B2`,
    },
    beat: {
      instrument: 'drums',
      volume: 0.8,
      notes: `
        kick hat snare hat kick kick snare hat | kick hat snare hat kick hat snare hat
        kick hat snare hat kick kick snare hat | kick hat snare kick hat kick snare snare`,
    },
  },
});

const beep = { wave: 'square', lowpassHz: 3500, sustain: 0.6, volume: 0.22 } as const;

const sources = {
  select: effect({ ...beep, notes: 'E5 A5', stepSeconds: 0.04, seconds: 0.05 }),
  count: effect({ ...beep, notes: 'A4', seconds: 0.14 }),
  go: effect({ ...beep, notes: 'A5 E6', stepSeconds: 0, seconds: 0.4, volume: 0.16 }),
  // It can sound ten times a second, so it is only a faint click.
  warn: effect({ wave: 'sine', hz: [1500, 900], seconds: 0.03, volume: 0.07 }),
  appear: effect({ wave: 'sine', notes: 'E6 A6', stepSeconds: 0.08, seconds: 0.25, volume: 0.2 }),
  fizzle: effect({ wave: 'noise', hz: [5000, 700], seconds: 0.2, volume: 0.25 }, { hz: [900, 200], volume: 0.2 }),
  hit: effect(
    { wave: 'saw', hz: [420, 60], seconds: 0.3, sustain: 0.3, vibrato: { semitones: 4, hz: 40 }, volume: 0.4 },
    { wave: 'noise', hz: [2400, 200], seconds: 0.22, attackSeconds: 0.001, volume: 0.45 },
  ),
  heal: effect({ ...beep, notes: 'A5 C#6 E6 A6', stepSeconds: 0.055, seconds: 0.12, sustain: 0.2 }),
  // The terminal powers down.
  gameOver: effect(
    { ...beep, notes: 'E5 C5 A4 E4 C4 A3', delaySeconds: 0.25, stepSeconds: 0.11, seconds: 0.12 },
    {
      wave: 'saw',
      hz: [220, 110, 30],
      lowpassHz: [1800, 150],
      delaySeconds: 0.9,
      seconds: 1,
      sustain: 0.4,
      volume: 0.35,
    },
  ),
  theme,
};

/** The effects that come often differ a little each time. */
export const sounds = varied(sources, { warn: 0.25, appear: 0.05, fizzle: 0.15, hit: 0.12, heal: 0.03 });
