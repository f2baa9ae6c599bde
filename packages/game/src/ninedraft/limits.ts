/** A block's side in pixels. */
export const TILE = 32;
/** The maximum of health and of food. */
export const MAX_VITAL = 20;
/** The sizes that a world can have, in blocks. */
export const WORLD_LIMITS = { columns: { min: 64, max: 4096 }, rows: { min: 48, max: 512 } } as const;

// Together these stay within the game's capacity.
export const MAX_MOBS = 256;
export const MAX_DROPS = 1024;
export const MAX_ARROWS = 128;
