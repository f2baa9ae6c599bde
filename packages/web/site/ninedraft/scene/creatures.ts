import { Kind, Scale, Tint } from '@skitter/engine';
import { ITEM_IDS, KINDS, type KindId, Mob, type Ninedraft } from '@skitter/game/ninedraft';
import { type Art, type Drawing, drawnPosition, type Flipbook, paint, sprites } from '@skitter/web';
import { arrow, bee, bird, sheep } from '../art/creatures.ts';
import { ITEM_PICTURES } from '../art/items.ts';
import { resized, sketch } from '../art/sketch.ts';

const flipbook = (
  durationMs: number,
  drawings: string[],
  width: number,
  height = width,
  anchor = { x: 0.5, y: 0.5 },
): Flipbook => ({
  frames: drawings.map((drawing) => ({ ...sketch(drawing, width, height), durationMs, anchor })),
});
const flock = (durationMs: number, drawings: string[]): Flipbook =>
  flipbook(durationMs, drawings, 44, 34, { x: 0.45, y: 0.59 });

const MOB_ART = {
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
};

/** The rules start a mob's animation at `world.tick`, which runs ahead of the clock that `sprites` would play it by. */
const mobs = paint<keyof typeof MOB_ART, Ninedraft>(MOB_ART, (brush, frame) => {
  const { world } = frame;
  const { value: kinds } = world.columns(Kind);
  const { x: facing } = world.columns(Scale);
  for (const mob of world.query(Mob)) {
    const { x, y } = drawnPosition(frame, mob);
    brush(KINDS[kinds[mob]] as keyof typeof MOB_ART, x, y, {
      scaleX: facing[mob],
      // Each begins at a moment of its own, so that a flock does not nod as one.
      startTick: (mob * 37) % 60,
      flash: world.has(mob, Tint) ? 0.8 : 0,
    });
  }
});

/** A dropped item bobs. */
const lying = (drawing: Drawing): Flipbook => ({
  frames: [0.55, 0.6, 0.65, 0.6].map((y) => ({ ...resized(drawing, 21), anchor: { x: 0.5, y }, durationMs: 180 })),
});

const THING_ART: Partial<Record<KindId, Art>> = {
  arrow: flipbook(60, [1, 0.8].map(arrow), 32, 16, { x: 0.8, y: 0.5 }),
  ...Object.fromEntries(ITEM_IDS.map((item) => [item, lying(ITEM_PICTURES[item])])),
};

const things = sprites<Ninedraft>(
  Object.fromEntries(KINDS.flatMap((id, kind) => (THING_ART[id] ? [[kind, THING_ART[id]]] : []))),
);

/** Mobs, then arrows and dropped items. The player has a plane of their own. */
export const creatures = [mobs, things];
