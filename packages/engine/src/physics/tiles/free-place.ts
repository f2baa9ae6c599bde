import type { Point } from '../../simulation/types.ts';
import { bottomBetween, isStuckIn, type PlacedBox, topBetween } from './colliders.ts';
import { isBoxFree, type Terrain } from './terrain.ts';
import { type Obstacles, obstaclesNear, walk } from './walk.ts';

/** How far a body that is inside rock looks for a way out. */
export const REACH_TILES = 64;

/** Where a box fits: its own place if that is free, else a near one, upward first. Null if none is within `reachTiles`. */
export function findFreePlace(terrain: Terrain, box: PlacedBox, reachTiles = REACH_TILES): Point | null {
  if (isBoxFree(terrain, box)) return { x: box.x, y: box.y };
  for (let distanceTiles = 0; distanceTiles <= reachTiles; distanceTiles++) {
    const place = freePlaceOnRing(terrain, box, distanceTiles);
    if (place) return place;
  }
  return null;
}

/** The highest free place that is exactly this many cells away, counting steps across and down. */
export function freePlaceOnRing(terrain: Terrain, box: PlacedBox, distanceTiles: number): Point | null {
  const { tileSize } = terrain;
  const { width, height } = box;
  // Among squares, a box that fits anywhere also fits with its bottom left corner on a corner of the grid.
  const originX = Math.round((box.x - width / 2) / tileSize) * tileSize + width / 2;
  const originY = Math.round((box.y + height / 2) / tileSize) * tileSize - height / 2;
  const trial = { x: originX, y: originY, width, height };
  for (let down = -distanceTiles; down <= distanceTiles; down++) {
    for (let side = -1; side <= 1; side += 2) {
      trial.x = originX + side * (distanceTiles - Math.abs(down)) * tileSize;
      trial.y = originY + down * tileSize;
      if (isBoxFree(terrain, trial)) return { x: trial.x, y: trial.y };
    }
  }
  return null;
}

/**
 * The nearest free place that a box reaches by leaving what it overlaps straight up, sideways or down, without passing
 * through anything else. It is the box's own place if that is free, and null if all four ways are blocked.
 */
export function squeezeOut(obstacles: Obstacles, box: PlacedBox): Point | null {
  const overlapped = obstaclesNear(obstacles, box).filter((collider) => isStuckIn(collider, box));
  if (overlapped.length === 0) return box;
  const [left, right] = [box.x - box.width / 2, box.x + box.width / 2];
  const ways = [
    { x: 0, y: Math.min(...overlapped.map((each) => topBetween(each, left, right))) - (box.y + box.height / 2) },
    { x: Math.min(...overlapped.map((each) => each.left)) - right, y: 0 },
    { x: Math.max(...overlapped.map((each) => each.right)) - left, y: 0 },
    { x: 0, y: Math.max(...overlapped.map((each) => bottomBetween(each, left, right))) - (box.y - box.height / 2) },
  ].sort((a, b) => Math.abs(a.x + a.y) - Math.abs(b.x + b.y));
  const others: Obstacles = { ...obstacles, ignores: (collider) => isStuckIn(collider, box) };
  for (const way of ways) {
    const end = walk(others, box, way.x, way.y);
    if (!obstaclesNear(obstacles, end).some((collider) => isStuckIn(collider, end))) return end;
  }
  return null;
}
