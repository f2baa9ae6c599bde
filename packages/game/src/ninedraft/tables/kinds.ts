import { ITEM_IDS } from './items.ts';

const POSES = [
  'player_idle',
  'player_walk',
  'player_jump',
  'player_fall',
  'player_swing',
  'sheep_idle',
  'sheep_walk',
  'bird',
  'bee',
  'arrow',
] as const;

/** The picture for each value of `Kind`: the poses, all facing right, then every item as it lies dropped. */
export const KINDS = [...POSES, ...ITEM_IDS] as const;
export type KindId = (typeof KINDS)[number];
export const kindOf = (id: KindId): number => KINDS.indexOf(id);
