import { createRandom } from '@skitter/engine';

export const WIDTH = 1280;
export const HEIGHT = 720;
export const RADIUS = 16;
export const TICK_SECONDS = 1 / 60;
export const LAYERS = 8;

/** Critters that bounce in the field, and what else happens to them. */
export interface Scene {
  readonly count: number;
  /** Ticks per frame. Default 1. */
  readonly ticks?: number;
  /** Every critter turns, grows, changes colour and is animated. */
  readonly looks?: boolean;
  /** They are spawned into eight layers in turn. */
  readonly layers?: boolean;
  /** They are drawn in order of y. */
  readonly sorted?: boolean;
  /** The share of them that is despawned, and replaced, on each tick. */
  readonly churn?: number;
  /** Twice as many were spawned, and a random half despawned. */
  readonly holes?: boolean;
  /** How many simulations are alive. Default 1. */
  readonly simulations?: number;
  /** A scrolling tile map takes the place of the critters. */
  readonly tiles?: boolean;
  /** Default: WebGL. With `default`, the engine chooses. */
  readonly renderer?: 'canvas' | 'default';
}

/** Critters as columns. A critter's index is its slot, which is also its place in the order of drawing. */
export interface Critters {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly vx: Float32Array;
  readonly vy: Float32Array;
  readonly kind: Uint8Array;
}

export const createColumns = (length: number): Critters => ({
  x: new Float32Array(length),
  y: new Float32Array(length),
  vx: new Float32Array(length),
  vy: new Float32Array(length),
  kind: new Uint8Array(length),
});

/** How each critter starts. */
export function createStarts(count: number): Critters {
  const random = createRandom(7);
  const starts = createColumns(count);
  for (let slot = 0; slot < count; slot++) {
    const heading = random.range(0, 2 * Math.PI);
    const speed = random.range(60, 180);
    starts.x[slot] = random.range(RADIUS, WIDTH - RADIUS);
    starts.y[slot] = random.range(RADIUS, HEIGHT - RADIUS);
    starts.vx[slot] = speed * Math.cos(heading);
    starts.vy[slot] = speed * Math.sin(heading);
    starts.kind[slot] = random.range(0, 2);
  }
  return starts;
}

export function copyCritter(from: Critters, start: number, to: Critters, index: number): void {
  to.x[index] = from.x[start];
  to.y[index] = from.y[start];
  to.vx[index] = from.vx[start];
  to.vy[index] = from.vy[start];
  to.kind[index] = from.kind[start];
}

/** Names the slots whose critters are replaced at the beginning of a tick (the first is 1), and each newcomer's start. */
export function forEachBirth(
  { count, churn = 0 }: Scene,
  tick: number,
  replace: (slot: number, start: number) => void,
): void {
  const births = Math.ceil(count * churn);
  // A prime stride scatters the deaths over all slots.
  for (let birth = (tick - 1) * births; birth < tick * births; birth++) replace((birth * 7919) % count, birth % count);
}

/** Spawns a scene's critters, with its holes, and gives each slot's entity. */
export function populate<Entity>(
  { count, holes, layers }: Scene,
  spawn: (slot: number) => Entity,
  despawn: (entity: Entity) => void,
): Entity[] {
  const random = createRandom(11);
  const entities = new Array<Entity>(count);
  const doomed: Entity[] = [];
  for (let at = 0; at < count; at++) {
    const slot = layers ? (at % LAYERS) * (count / LAYERS) + Math.floor(at / LAYERS) : at;
    while (holes && random.range(0, 2) < 1) doomed.push(spawn(slot));
    entities[slot] = spawn(slot);
  }
  for (const entity of doomed) despawn(entity);
  return entities;
}
