import { idsOf } from './ids.ts';

/** Sizes are in pixels. Sheep take no damage. */
export const SPECIES = {
  sheep: { name: 'Sheep', health: 20, width: 30, height: 26, pose: 'sheep_idle' },
  bird: { name: 'Bird', health: 20, width: 20, height: 16, pose: 'bird' },
  bee: { name: 'Bee', health: 4, width: 14, height: 12, pose: 'bee' },
} as const;

export type SpeciesId = keyof typeof SPECIES;
export const SPECIES_IDS: readonly SpeciesId[] = idsOf(SPECIES);
