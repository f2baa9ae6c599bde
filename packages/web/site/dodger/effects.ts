import { glow, type Plane, particles } from '@skitter/web';
import { still } from '../shell/particles.ts';
import { GLOWING, type Glyph, glyphs, PHOSPHOR } from './glyphs.ts';
import type { Dodger } from './scores.ts';

const { amber, red, green } = PHOSPHOR;
const wave = { art: 'ring', ...still } as const;
/** A flare has a dark colour, so that the player and the bullets show through it. */
const flare = { art: 'light', ...still, seconds: 0.4 } as const;
const sparks = { art: 'light', scale: [0.12, 0.06], trailSeconds: 0.09, trailWidth: 1 } as const;

/** Hits burn into the glass for the rest of the game. The marks are dim and shapeless, so none looks like a bullet. */
export const burns: Plane<Dodger> = particles<'burn' | 'speck', Dodger>(
  { burn: glow({ radius: 3.2 }), speck: glow({ radius: 0.22 }) },
  {
    playerHit: (cell) => [
      { ...cell, art: 'burn', ...still, seconds: 0.3, scale: [0.3, 1], color: 0x30140c, markSeconds: Infinity },
      { ...cell, art: 'speck', count: 12, speed: 10, spin: 0, scale: [2, 1], color: 0x7a4a1e, markSeconds: Infinity },
    ],
    playerHealed: (cell) => ({
      ...cell,
      art: 'burn',
      ...still,
      scale: [0.3, 0.7],
      color: 0x14341c,
      markSeconds: Infinity,
    }),
  },
  { blend: 'add', maxMarks: 150 },
);

export const bursts: Plane<Dodger> = particles<Glyph, Dodger>(
  glyphs,
  {
    healAppeared: (cell) => ({ ...cell, ...wave, seconds: 0.7, scale: [4, 0.6], color: green }),
    healDestroyed: (cell) => [
      { ...cell, art: 'heal', count: 6, speed: 7, scale: [0.6, 0.1] },
      { ...cell, ...sparks, count: 8, speed: 14, color: green },
    ],
    playerHit: (cell) => [
      { ...cell, ...flare, scale: [2.5, 4.5], color: 0x5c2420 },
      { ...cell, ...wave, seconds: 0.45, scale: [0.5, 4.5], color: red },
      { ...cell, ...sparks, count: 14, speed: 52, color: amber },
      { ...cell, art: 'heart', count: 1, speed: 3, gravity: -18, seconds: 0.8, scale: [1.3, 0.4] },
    ],
    playerHealed: (cell) => [
      { ...cell, ...flare, scale: [1, 3], color: 0x38602c },
      { ...cell, ...wave, seconds: 0.5, scale: [0.5, 3.5], color: green },
      { ...cell, art: 'heart', count: 6, speed: 8, gravity: -8, seconds: 0.8, spin: 1, scale: [0.7, 0.3] },
    ],
    playerDied: (cell) => [
      { ...cell, art: 'player', count: 26, speed: 24, spin: 9, seconds: 1.4, scale: [0.9, 0.2] },
      { ...cell, ...sparks, count: 40, speed: 56, seconds: 1.1, color: amber },
    ],
  },
  GLOWING,
);
