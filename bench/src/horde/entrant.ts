import type { Horde } from '../reference/horde.ts';
import type { Outcome } from '../reference/horde-outcome.ts';

/** A contestant that has set up the whole game in the page. */
export interface HordeEntrant {
  readonly canvas: HTMLCanvasElement;
  /** Goes back to the horde that it was given. */
  reset(): void;
  /** Runs one tick, and draws. */
  frame(): void;
  /** Where things were last drawn. */
  outcome(): Outcome;
}

/** What a contestant's file exports as `play`. */
export type HordeContestant = (start: Horde, sheet: HTMLImageElement) => Promise<HordeEntrant>;

/** The sheet's pictures of an enemy, and of the hero and bullets. */
export const ENEMY_PICTURE = 0;
export const HERO_PICTURE = 4;
