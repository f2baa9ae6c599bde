// What stands on a moving solid. Carried one by one, the crates of a pile would bump into those whose turn has not come,
// so a pile moves as one piece wherever it has room to.
import type { Entity } from '../../world/component.ts';
import { type Collider, overlapsInX, SKIN, skinOf } from './colliders.ts';
import { boxOf, obstaclesFor, placeBody, type Scene } from './scene.ts';
import { walk } from './walk.ts';

/** The entities that move together in one shove. None of them stops or shoves another. */
export type Movers = ReadonlySet<Entity>;

/** Whether a body stands on a solid, and has not jumped or been carried in this tick. */
export function isRiding(scene: Scene, body: Entity, solid: Collider): boolean {
  const box = boxOf(scene, body);
  const isOnTop = overlapsInX(solid, box) && Math.abs(box.y + box.height / 2 - solid.topLeft) <= skinOf(box.height);
  return isOnTop && scene.velocity.y[body] >= 0 && !scene.carriedY.has(body);
}

/** Some riders, whatever stands on the crates among them, and so on upwards. */
export function pileOf(scene: Scene, riders: readonly Entity[]): Set<Entity> {
  const pile = new Set(riders);
  // A loop over a set also visits what is added on the way.
  for (const member of pile) {
    const crate = scene.solids.get(member);
    if (!crate) continue;
    const top = { x: (crate.left + crate.right) / 2, y: crate.topLeft, width: crate.right - crate.left, height: 0 };
    for (const body of scene.bodyHash.near(top)) if (isRiding(scene, body, crate)) pile.add(body);
  }
  return pile;
}

/** Moves all of a pile by the same amount, unless something would stop a part of it. Says whether it did. */
export function carryPile(scene: Scene, pile: Set<Entity>, movers: Movers, dx: number, dy: number): boolean {
  const obstacles = obstaclesFor(scene, (solid) => pile.has(solid) || movers.has(solid));
  const moves = [...pile].map((body) => {
    const box = boxOf(scene, body);
    const end = walk(obstacles, box, dx, dy);
    return { body, end, shortfall: Math.abs(box.x + dx - end.x) + Math.abs(box.y + dy - end.y) };
  });
  if (moves.some(({ shortfall }) => shortfall > SKIN)) return false;
  for (const { body, end } of moves) {
    placeBody(scene, body, end);
    scene.carriedY.set(body, dy);
  }
  return true;
}
