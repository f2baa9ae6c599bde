import { effect, tune } from '@skitter/web/synth';

export const sounds = {
  bop: effect({ hz: [220, 440], seconds: 0.1 }),
  pop: effect({ wave: 'square', notes: 'G5 C6', seconds: 0.1, stepSeconds: 0.04, volume: 0.2 }),
  drop: effect({ hz: [440, 90], seconds: 0.6, vibrato: { semitones: 1, hz: 12 } }),
  theme: tune({
    beatsPerMinute: 132,
    swing: 0.3,
    tracks: {
      melody: {
        instrument: 'marimba',
        notes: `C5 . E5 G5 . E5 A5 G5 | E5 . C5 E5 . A4 C5 . | F5 . A5 F5 . C5 D5 E5 | D5 . B4 G4 . A4 B4 .
                C5 . E5 G5 . E5 C6 B5 | A5 . E5 A5 . G5 E5 . | F5 A5 . F5 G5 . D5 B4 | C5 . G4 . C5 . . .`,
      },
      bass: {
        instrument: 'bass',
        notes: 'C3 . G2 . | A2 . E2 . | F2 . C3 . | G2 . D3 . | C3 . G2 . | A2 . E2 . | F2 . G2 . | C3 G2 C3 .',
      },
      beat: { instrument: 'drums', notes: 'kick hat block hat kick kick block hat', volume: 0.6 },
    },
  }),
};
