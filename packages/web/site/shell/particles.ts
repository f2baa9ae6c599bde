import type { Burst } from '@skitter/web';
import leaf from './art/leaf.svg';
import petal from './art/petal.svg';
import puff from './art/puff.svg';
import ring from './art/ring.svg';
import spark from './art/spark.svg';
import splat from './art/splat.svg';
import star from './art/star.svg';

/** The particles that the games share. */
export const particleArt = { leaf, puff, ring, spark, star };

/** Pale marks, which take a burst's colour. */
export const markArt = { petal, splat };

/** The options of a plane whose pictures stay upright when the field is turned. */
export const UPRIGHT = { upright: true } as const;

/** Spread into a burst, for one particle that stays where it is. */
export const still = { count: 1, speed: 0, spin: 0 };

/** A celebration: the same burst of stars, of leaves and of sparks. */
export const confetti = (burst: Omit<Burst, 'art'>): Burst<'star' | 'leaf' | 'spark'>[] =>
  (['star', 'leaf', 'spark'] as const).map((art) => ({ art, gravity: 380, ...burst }));
