import type { Point } from '@skitter/engine';
import type { Ninedraft } from '@skitter/game/ninedraft';
import { type Cue, type SoundSource, type Store, sound, type View, type Volume } from '@skitter/web';
import { effect } from '@skitter/web/synth';
import { depths, theme } from './tunes.ts';

const thud = (hz: number, volume: number) => ({ wave: 'sine', hz: [hz, hz / 2.5], seconds: 0.1, volume }) as const;
const rustle = (from: number, to: number, seconds: number, volume: number, delaySeconds = 0) =>
  ({ wave: 'noise', hz: [from, to], seconds, volume, delaySeconds }) as const;
const chime = (notes: string, stepSeconds: number, seconds: number, volume: number) =>
  ({ wave: [1, 0.2, 0.1], notes, stepSeconds, seconds, volume }) as const;
const crunch = (delaySeconds: number) => rustle(1900, 700, 0.07, 0.35, delaySeconds);
const tweet = (delaySeconds: number) =>
  ({ wave: 'sine', hz: [2100, 3200, 2400], seconds: 0.08, volume: 0.2, delaySeconds }) as const;

/** What is heard again and again never sounds quite the same twice. */
const varied = (src: SoundSource, vary = 0.1) => ({ src, vary });

/** What sounds five times a second is short and soft. */
export const sounds = {
  jump: varied(effect({ wave: 'sine', hz: [260, 520], seconds: 0.11, volume: 0.22 })),
  land: varied(effect(thud(150, 0.25), rustle(500, 250, 0.06, 0.15))),
  step: varied(effect(rustle(700, 350, 0.045, 0.1)), 0.18),
  swing: varied(effect({ ...rustle(700, 1900, 0.11, 0.18), attackSeconds: 0.04 })),
  hitDirt: varied(effect(rustle(650, 250, 0.09, 0.4), thud(130, 0.22))),
  hitWood: varied(effect({ hz: [330, 220], seconds: 0.07, volume: 0.4 }, rustle(1300, 700, 0.035, 0.25))),
  hitStone: varied(
    effect(
      { wave: [1, 0, 0.4], hz: [1250, 1150], seconds: 0.06, volume: 0.14 },
      rustle(3000, 1500, 0.05, 0.25),
      thud(190, 0.18),
    ),
  ),
  break: varied(effect(rustle(1500, 250, 0.22, 0.45), thud(200, 0.35), rustle(900, 400, 0.08, 0.2, 0.09))),
  place: varied(effect(thud(240, 0.45), rustle(900, 500, 0.04, 0.2))),
  burn: varied(
    effect(
      { ...rustle(350, 1600, 0.5, 0.5), attackSeconds: 0.05 },
      rustle(4000, 3000, 0.03, 0.25, 0.18),
      rustle(5000, 3000, 0.03, 0.2, 0.31),
    ),
  ),
  toolBreak: effect(rustle(4000, 1200, 0.12, 0.4), chime('E6 Bb5 E5', 0.06, 0.14, 0.25)),
  pickup: effect({ wave: 'sine', notes: 'A5 D6', stepSeconds: 0.05, seconds: 0.1, volume: 0.22 }),
  eat: varied(
    effect(crunch(0), crunch(0.11), crunch(0.22), {
      wave: 'sine',
      hz: [220, 440],
      delaySeconds: 0.33,
      seconds: 0.1,
      volume: 0.3,
    }),
  ),
  hurt: varied(effect({ wave: 'square', hz: [480, 190], lowpassHz: 1600, seconds: 0.16, volume: 0.3 })),
  death: effect({ notes: 'A4 F4 E4 D4 A3', stepSeconds: 0.2, seconds: 0.5, volume: 0.4 }, thud(110, 0.4)),
  sheep: varied(
    effect({
      wave: 'saw',
      hz: [300, 340, 290],
      lowpassHz: [900, 2200, 1200],
      seconds: 0.5,
      attackSeconds: 0.03,
      sustain: 0.7,
      volume: 0.25,
      vibrato: { semitones: 1, hz: 13 },
    }),
    0.18,
  ),
  bird: varied(effect(tweet(0), tweet(0.1))),
  bee: varied(
    effect({
      wave: 'saw',
      hz: [170, 230, 190],
      lowpassHz: 1800,
      seconds: 0.5,
      attackSeconds: 0.05,
      sustain: 0.7,
      volume: 0.22,
      vibrato: { semitones: 0.7, hz: 28 },
    }),
  ),
  bow: varied(
    effect(
      { hz: [420, 170], seconds: 0.14, volume: 0.35, vibrato: { semitones: 2, hz: 45 } },
      rustle(2400, 700, 0.22, 0.2),
    ),
  ),
  arrowHit: varied(effect(thud(280, 0.25), rustle(5000, 3500, 0.18, 0.12))),
  click: effect({ hz: [760, 620], seconds: 0.035, volume: 0.22 }),
  open: effect(chime('D4 A4', 0.05, 0.12, 0.25), rustle(600, 1400, 0.1, 0.12)),
  close: effect(chime('A4 D4', 0.05, 0.12, 0.25)),
  craft: effect(
    thud(320, 0.3),
    { ...thud(360, 0.3), delaySeconds: 0.08 },
    { ...chime('F#5 A5 D6', 0.05, 0.25, 0.22), delaySeconds: 0.15 },
  ),
  smelt: effect(
    { ...rustle(300, 1200, 0.35, 0.4), attackSeconds: 0.08 },
    { ...chime('A5 E6', 0.07, 0.35, 0.2), delaySeconds: 0.22 },
  ),
  refuse: effect({ notes: 'D3 C#3', stepSeconds: 0.08, seconds: 0.09, volume: 0.35 }),
  goal: effect(chime('D5 F#5 A5 D6 B5 D6', 0.09, 0.4, 0.26), {
    notes: 'D4 A4 F#5',
    stepSeconds: 0.01,
    delaySeconds: 0.45,
    seconds: 0.9,
    volume: 0.14,
  }),
  theme,
  depths,
};

const at = (name: Ninedraft['sound'], { x, y }: Point): Cue<Ninedraft['sound']> => ({ sound: name, x, y });

/** The view that plays the sounds. What can happen far from the player is heard from its side. */
export const placedSound = (volume: Store<Volume>): View<Ninedraft> =>
  sound<Ninedraft>(sounds, volume, {
    cues: {
      blockMined: (place) => at('break', place),
      blockPlaced: (place) => at('place', place),
      blockBurned: (place) => at('burn', place),
      arrowLanded: (place) => at('arrowHit', place),
      mobHit: (hit) => at(hit.species, hit),
      beesReleased: (place) => at('bee', place),
    },
  });
