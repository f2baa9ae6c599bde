import type { Burst } from '@skitter/web';
import leaf from './art/leaf.svg';
import puff from './art/puff.svg';
import ring from './art/ring.svg';
import spark from './art/spark.svg';
import star from './art/star.svg';

/** The particles that the games share. */
export const particleArt = { leaf, puff, ring, spark, star };

/** Spread into a burst, for one particle that stays where it is. */
export const still = { count: 1, speed: 0, spin: 0 };

/** A celebration: the same burst of stars, of leaves and of sparks. */
export const confetti = (burst: Omit<Burst, 'art'>): Burst<'star' | 'leaf' | 'spark'>[] =>
  (['star', 'leaf', 'spark'] as const).map((art) => ({ art, gravity: 380, ...burst }));
