import { flame } from './blocks.ts';
import {
  BERRY,
  BLUSH,
  eye,
  fill,
  INK,
  inked,
  line,
  moved,
  oval,
  PAPER,
  rod,
  SKY,
  SOIL,
  STONE,
  SUN,
  slab,
  tuft,
  WOOL,
} from './svg.ts';

// Everything faces right.

const SKIN = '#ffd9b0';
const miner = (eyes: string): string =>
  inked(slab(5.5, 19, 5, 9, 2), SOIL[2], 1.1) +
  inked(slab(10, 19, 12, 11, 4), SKY[2], 1.2) +
  fill('M10 21h12v2.5q-6 2-12 0Z', BERRY[1]) +
  inked(oval(16.5, 13.5, 8.5, 7.5), SKIN, 1.2) +
  fill('M8 11h5q0 4-3.5 6Q7.5 14 8 11', SOIL[3]) +
  eyes +
  fill(oval(14, 17.2, 1.7, 1.1) + oval(23, 16.8, 1.1, 1), BLUSH) +
  line('M17.8 17.6q1.3 1.2 2.6 0', INK, 0.9) +
  inked('M7.5 10Q7.5 2 16 2t9 7h2v1.5H7.5Z', SUN[1], 1.2) +
  fill('M7.5 8.5H27v2H7.5Z', SUN[2]) +
  line('M11 6q1-2 4-2', PAPER, 1.1) +
  inked(oval(23.5, 5.8, 1.7, 2.1), PAPER, 1);

/** The player in parts. The body is in a 32 px box; a limb hangs from 4, 3 in a box of 10 by 13. */
export const MINER = {
  body: miner(eye(16.2, 14.3, 1.3) + eye(21.5, 14.3, 1.3)),
  blink: miner(line('M15 14.5q1.2 1 2.4 0M20.3 14.5q1.2 1 2.4 0', INK, 1)),
  arm: rod('M4 3v4', BERRY[1], 2.6) + inked(oval(4, 9, 1.9), SKIN, 1.1),
  leg: rod('M4 3v4', SKY[3], 2.6) + inked(slab(2.2, 7.5, 5.5, 3, 1.4), SOIL[3], 1),
};

/** In a box of 44 by 34. `stride` swings the legs, and `nod` lowers the head in degrees. */
export const sheep = (stride: number, nod: number): string =>
  rod(`M12 24l${stride} 7.5M17 24l${-stride} 7.5M23 24l${stride} 7.5M27 24l${-stride} 7.5`, STONE[3], 1.4) +
  inked(tuft(19, 16, 10.5, 6.5, 4.6, 10) + oval(4.5, 14, 2.6), WOOL[2], 1.2) +
  fill(tuft(18.3, 14.7, 9.5, 5.5, 4.2, 10), PAPER) +
  line('M11 14q1 3 4 2M18 11q2-2 4 0M18 20q2 2 4 0', WOOL[3], 1) +
  moved(
    `rotate(${nod} 25 18)`,
    inked(oval(34, 14, 6.2, 6.5), '#e8c4a8', 1.2) +
      inked('M30 11q-6 0-6 5 5 0 6-5', '#e8c4a8', 1) +
      inked(tuft(33, 7.5, 3, 1, 2.2, 5), PAPER, 1) +
      eye(33, 14, 1.1) +
      eye(37.6, 14, 1.1) +
      fill(oval(31, 17, 1.4, 1), BLUSH) +
      line('M34.5 17.3q1 1 2 0', INK, 0.8),
  );

/** In a 32 px box, with the wing turned by `flap` degrees. */
export const bird = (flap: number): string =>
  inked('M10 16 2 12l1 5-1 3 8 0Z', SKY[2], 1.1) +
  inked('M24 13l6 2.5-6 2.5Z', SUN[1], 1) +
  inked(`${oval(16.5, 16, 9, 7.5)}M17 9l-1-4 5 4Z`, SKY[1], 1.2) +
  fill('M25 18q-3 7-12 5 3-6 12-5', BERRY[0]) +
  eye(21, 14, 1.3) +
  moved(`rotate(${flap} 16 16)`, inked('M17 16q-5-6-13-1 6 7 13 1', SKY[2], 1));

/** In a 24 px box. */
export const bee = (flap: number): string =>
  moved(`rotate(${flap} 11 9)`, inked(oval(9, 5.5, 2.5, 3.5) + oval(13, 5.5, 2, 3), SKY[0], 0.8)) +
  fill('M6 11l-5.5 2.5L6 15Z', INK) +
  inked(oval(12, 13, 7.5, 5.5), SUN[1], 1.1) +
  line('M8 9q-1.5 4 0 8M12 8q-1.5 5 0 10', INK, 1.9) +
  eye(16.3, 13, 1.1) +
  line('M14.7 10.2l3 1.3', INK, 0.9);

/** In a box of 32 by 16. */
export const arrow = (flicker: number): string =>
  rod('M4 8h20', SOIL[0], 0.8) +
  inked('M2 5h3l3 3-3 3H2l2-3Z', PAPER, 0.8) +
  flame(`translate(23 8) rotate(-90) scale(${flicker * 0.9} ${1.2 / flicker})`) +
  inked('M25 5.5 30.5 8 25 10.5Z', SUN[0], 0.8);
