// A correction moves entities at once. On screen they keep their old place, and glide to the new one over a few frames.
import { CORE, type OpenWorld } from '../../simulation/world.ts';
import { Position } from '../../world/built-in.ts';

/** The time in which the distance that is left falls to a third or so. */
const GLIDE_MS = 70;
/** An entity that a correction moves by more than this share of the field's width has jumped, and is drawn so. */
const JUMP_SHARE = 0.2;
/** A smaller offset, in pixels, cannot be seen. */
const NEGLIGIBLE = 0.1;

export interface Smoothing {
  /** The largest offset. While it is 0, smoothing costs nothing. */
  largest: number;
  /** By entity: how far from its true place it is drawn, and its serial, which tells it from a later one with that id. */
  offsets: [x: Float32Array, y: Float32Array];
  serials: Uint32Array;
  /** Working copies of x and y, now and on the previous tick. */
  copies: Float32Array[];
}

export const createSmoothing = (): Smoothing => ({
  largest: 0,
  offsets: [new Float32Array(), new Float32Array()],
  serials: new Uint32Array(),
  copies: [],
});

/** The columns x, y, previous x and previous y, as far as any entity is alive. Empty in a game without positions. */
function placesOf(world: OpenWorld): Float32Array[] {
  if (!world.game.components.includes(Position)) return [];
  const { x, y } = world.columns(Position);
  return [x, y, world.previous.x, world.previous.y].map((column) => column.subarray(0, world[CORE].end()));
}

const serialsOf = (world: OpenWorld): Uint32Array => world[CORE].alive.columns.serial as Uint32Array;

function copyPlaces(smoothing: Smoothing, places: Float32Array[]): void {
  for (const [index, column] of places.entries()) smoothing.copies[index].set(column);
}

/**
 * Runs `correct`, which must end on the tick that it began on and say whether it changed the world, and notes how far it moved
 * each entity. Gives its answer.
 */
export function correctSmoothly(smoothing: Smoothing, world: OpenWorld, correct: () => boolean): boolean {
  const before = placesOf(world);
  if (before.length === 0) return correct();
  const serials = serialsOf(world);
  if (smoothing.copies.length === 0) {
    const createColumn = (): Float32Array => new Float32Array(serials.length);
    smoothing.offsets = [createColumn(), createColumn()];
    smoothing.copies = before.map(createColumn);
    smoothing.serials = new Uint32Array(serials.length);
  }
  const {
    offsets: [offsetX, offsetY],
    copies: [oldX, oldY],
  } = smoothing;
  const end = before[0].length;
  for (let entity = 0; entity < end; entity++) {
    if (smoothing.largest === 0 || smoothing.serials[entity] !== serials[entity]) offsetX[entity] = offsetY[entity] = 0;
    smoothing.serials[entity] = serials[entity];
  }
  copyPlaces(smoothing, before);
  if (!correct()) return false;

  const { x, y } = world.columns(Position);
  const jump = world.game.size.width * JUMP_SHARE;
  let largest = 0;
  for (let entity = 0; entity < end; entity++) {
    const dx = offsetX[entity] + oldX[entity] - x[entity];
    const dy = offsetY[entity] + oldY[entity] - y[entity];
    const distance = Math.abs(dx) + Math.abs(dy);
    const glides = smoothing.serials[entity] === serials[entity] && distance < jump;
    offsetX[entity] = glides ? dx : 0;
    offsetY[entity] = glides ? dy : 0;
    if (glides && distance > largest) largest = distance;
  }
  smoothing.serials.fill(0, end, Math.max(end, world[CORE].end()));
  smoothing.largest = largest;
  return true;
}

/** Lets the offsets shrink. */
export function glide(smoothing: Smoothing, world: OpenWorld, elapsedMs: number): void {
  if (smoothing.largest === 0) return;
  const kept = GLIDE_MS / (GLIDE_MS + elapsedMs);
  const end = world[CORE].end();
  for (const offsets of smoothing.offsets) for (let entity = 0; entity < end; entity++) offsets[entity] *= kept;
  smoothing.largest = smoothing.largest * kept < NEGLIGIBLE ? 0 : smoothing.largest * kept;
}

/** Adds the offsets to the world's own columns while `draw` runs, so that every view is smoothed without knowing it. */
export function drawSmoothed(smoothing: Smoothing, world: OpenWorld, draw: () => void): void {
  if (smoothing.largest === 0) {
    draw();
    return;
  }
  const places = placesOf(world);
  const serials = serialsOf(world);
  copyPlaces(smoothing, places);
  for (const [index, column] of places.entries()) {
    const offsets = smoothing.offsets[index % 2];
    for (let entity = 0; entity < column.length; entity++) {
      if (smoothing.serials[entity] === serials[entity]) column[entity] += offsets[entity];
    }
  }
  world[CORE].placements++;
  try {
    draw();
  } finally {
    for (const [index, column] of places.entries()) column.set(smoothing.copies[index].subarray(0, column.length));
    world[CORE].placements++;
  }
}
