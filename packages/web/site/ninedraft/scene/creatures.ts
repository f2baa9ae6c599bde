import { ITEM_IDS, KINDS, type KindId, type Ninedraft } from '@skitter/game/ninedraft';
import { type Art, type Flipbook, sprites } from '@skitter/web';
import { arrow, bee, bird, sheep } from '../art/creatures.ts';
import { ITEM_PICTURES } from '../art/items.ts';
import { svg } from '../art/svg.ts';

const flipbook = (
  durationMs: number,
  drawings: string[],
  width: number,
  height = width,
  anchor = { x: 0.5, y: 0.5 },
): Flipbook => ({
  frames: drawings.map((drawing) => ({ src: svg(drawing, width, height), durationMs, anchor })),
});
const flock = (durationMs: number, drawings: string[]): Flipbook =>
  flipbook(durationMs, drawings, 44, 34, { x: 0.45, y: 0.59 });

/** A dropped item bobs. */
const lying = (src: string): Flipbook => ({
  frames: [0.55, 0.6, 0.65, 0.6].map((y) => ({ src, width: 21, anchor: { x: 0.5, y }, durationMs: 180 })),
});

const art: Partial<Record<KindId, Art>> = {
  sheep_idle: flock(
    320,
    [0, 0, 0, 20, 48, 42, 48, 42, 20].map((nod) => sheep(0, nod)),
  ),
  sheep_walk: flock(
    120,
    [2, 0, -2, 0].map((stride) => sheep(stride, stride * 2)),
  ),
  bird: flipbook(70, [65, 20, -45, 20].map(bird), 32),
  bee: flipbook(40, [10, -30].map(bee), 24),
  arrow: flipbook(60, [1, 0.8].map(arrow), 32, 16, { x: 0.8, y: 0.5 }),
  ...Object.fromEntries(ITEM_IDS.map((item) => [item, lying(ITEM_PICTURES[item])])),
};

/** Mobs, arrows and dropped items. The player has a plane of their own. */
export const creatures = sprites<Ninedraft>(
  Object.fromEntries(KINDS.flatMap((id, kind) => (art[id] ? [[kind, art[id]]] : []))),
);
