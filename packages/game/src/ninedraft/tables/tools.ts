import { idsOf } from './ids.ts';

/** What tools are made of. `tier` decides which ores a pickaxe can take. */
export const MATERIALS = {
  wood: { name: 'Wooden', ingredient: 'wood', tier: 1, durability: 60, swordDamage: 6 },
  stone: { name: 'Stone', ingredient: 'stone', tier: 2, durability: 132, swordDamage: 7 },
  iron: { name: 'Iron', ingredient: 'iron_ingot', tier: 3, durability: 251, swordDamage: 8 },
  gold: { name: 'Gold', ingredient: 'gold_ingot', tier: 3, durability: 33, swordDamage: 9 },
  diamond: { name: 'Diamond', ingredient: 'diamond', tier: 4, durability: 1562, swordDamage: 10 },
} as const;

/** Each kind of tool with its pattern: M is the material, k a stick. */
export const TOOL_PATTERNS = { pickaxe: 'MMM/.k./.k.', axe: 'MM/Mk/.k', shovel: 'M/k/k', sword: 'M/M/k' } as const;

export type Material = keyof typeof MATERIALS;
export type ToolKind = keyof typeof TOOL_PATTERNS;
export type ToolId = `${Material}_${ToolKind}`;

export interface Tool {
  readonly id: ToolId;
  readonly kind: ToolKind;
  readonly material: Material;
}

/** Every kind of tool in every material. */
export const TOOLS: readonly Tool[] = idsOf(MATERIALS).flatMap((material) =>
  idsOf(TOOL_PATTERNS).map((kind): Tool => ({ id: `${material}_${kind}`, kind, material })),
);
