import { tune } from '@skitter/web/synth';

/** "A Day's Digging", a slow waltz in D: marimba, then flute, a bridge in the minor, and eight bars of near rest. */
export const theme = tune({
  beatsPerMinute: 96,
  beatsPerBar: 3,
  echo: 0.3,
  tracks: {
    lead: {
      instrument: 'marimba',
      volume: 0.8,
      notes: `
        F#5 - A5 - F#5 E5 | D5 - - - B4 D5 | G5 - F#5 - E5 D5 | E5 . . | F#5 - A5 - B5 A5 | F#5 - - - D5 E5 | G5 - F#5 - E5 C#5 | D5 . .
        . | . . . F#4 B4 D5 | . | . . . E4 A4 C#5 | . | . . . F#4 B4 D5 | . | . . . A4 D5 F#5
        D5 . B4 | D5 . F#5 | B4 . D5 | C#5 . E5 | A4 . D5 | B4 . F#5 | G5 E5 C#5 | D5 . .
        A5 . . | . . F#5 | D5 . . | . | . A4 D5 | F#5 . . | . . E5 | . . . . D5 E5`,
    },
    answer: {
      instrument: 'flute',
      volume: 0.55,
      notes: `
        . | . | . | . | . | . | . | . . A4
        D5 - - E5 F#5 A5 | B5 - F#5 | G5 - - A5 B5 G5 | A5 - E5 | F#5 - - G5 A5 D6 | B5 - - A5 F#5 D5 | E5 G5 C#5 | D5 - .
        A5 - - | F#5 - - E5 D5 F#5 | B5 - - A5 G5 F#5 | E5 - - | D5 - F#5 | B5 - - C#6 D6 B5 | A5 - G5 | F#5 - -
        . | . | . | . | . | . | . | .`,
    },
    chords: {
      instrument: 'pluck',
      volume: 0.35,
      notes: `
        . A3+F#4 D4 | . B3+F#4 D4 | . B3+G4 D4 | . A3+E4 C#4 | . A3+F#4 D4 | . B3+F#4 D4 | . B3+G4 A3+E4 | . A3+F#4 D4`,
    },
    bass: {
      instrument: 'bass',
      volume: 0.7,
      notes: 'D3 - . | B2 - . | G2 - . | A2 - C#3 | D3 - . | B2 - . | E2 - A2 | D3 - A2',
    },
    beat: { instrument: 'drums', volume: 0.3, notes: 'kick hat hat | kick hat block' },
  },
});

/** "Lamplight", in B minor: bells that drip over a slow pulse. */
export const depths = tune({
  beatsPerMinute: 76,
  echo: 0.45,
  tracks: {
    drips: {
      instrument: 'bell',
      volume: 0.55,
      notes: `
        F#5 . . B5 . . C#6 D6 | B5 . . . | A5 . . F#5 . . E5 D5 | E5 . C#5 .
        D5 . . F#5 . . B5 A5 | G5 . . D5 | F#5 . A5 . D6 . C#6 A5 | E5 . . .
        . . B4 . | . D5 . G5 | F#5 . . . | . . E5 C#5`,
    },
    pulse: {
      instrument: 'marimba',
      volume: 0.45,
      notes: 'B3 F#4 . D4 . F#4 . . | G3 D4 . B3 . F#4 . . | A3 F#4 . D4 . E4 . . | A3 E4 . C#4 . E4 . .',
    },
    bass: { instrument: 'bass', volume: 0.65, notes: 'B2 - - . | G2 - - . | D3 - - . | A2 - - F#2' },
    beat: { instrument: 'drums', volume: 0.25, notes: 'kick . . kick . . block .' },
  },
});
