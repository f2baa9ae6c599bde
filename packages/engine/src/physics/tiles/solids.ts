import { Box, Position, Velocity } from '../../world/built-in.ts';
import type { Entity } from '../../world/component.ts';
import type { Side } from '../bounce.ts';
import { boxCollider, type Collider, isStuckIn, type PlacedBox, SKIN, skinOf } from './colliders.ts';
import { Crushed, Solid, Touching } from './components.ts';
import { rayEntry } from './ray.ts';
import { carryPile, isRiding, type Movers, pileOf } from './riders.ts';
import { boxOf, obstaclesFor, placeBody, placeSolid, type Scene } from './scene.ts';
import { walk } from './walk.ts';

const NOBODY: Movers = /* @__PURE__ */ new Set();
const OPPOSITE = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' } as const;

/** Puts each solid where it was last seen, and then moves them one by one to where the rules have put them since. */
export function moveSolids(scene: Scene): void {
  const { world, terrain, solids } = scene;
  const { oneWay, seen, seenX, seenY } = world.columns(Solid);
  for (const solid of world.query(Solid)) {
    if (!world.has(solid, Position) || !world.has(solid, Box)) {
      throw new Error(`Entity ${solid} is Solid, so it needs a Position and a Box.`);
    }
    const box = boxOf(scene, solid);
    if (box.width <= 0 || box.height <= 0) continue;
    const atTickStart = { x: world.previous.x[solid], y: world.previous.y[solid] };
    // A small gap is the work of a system listed after this one, on the last tick. A large one is a teleport.
    const gap = Math.max(Math.abs(atTickStart.x - seenX[solid]), Math.abs(atTickStart.y - seenY[solid]));
    const from = seen[solid] && gap <= terrain.tileSize ? { x: seenX[solid], y: seenY[solid] } : atTickStart;
    placeSolid(scene, solid, { x: from.x, y: from.y, width: box.width, height: box.height }, oneWay[solid] > 0);
  }
  for (const solid of [...solids.keys()]) followSolid(scene, solid);
}

/** Brings a solid's collider to its `Position`, with the bodies on it and in its way. `pushers` are what moved it. */
export function followSolid(scene: Scene, solid: Entity, pushers: Movers = NOBODY): void {
  const { world, solids } = scene;
  const from = solids.get(solid);
  if (!from) return;
  const box = boxOf(scene, solid);
  const { seen, seenX, seenY } = world.columns(Solid);
  [seen[solid], seenX[solid], seenY[solid]] = [1, box.x, box.y];
  const to = placeSolid(scene, solid, box, from.oneWay);
  if (to.left === from.left && to.topLeft === from.topLeft) return;
  shoveAll(scene, from, to, pushers.has(solid) ? pushers : new Set([...pushers, solid]));
}

/** Shoves the bodies near a solid's way between two places, in the order of their ids. */
function shoveAll(scene: Scene, from: Collider, to: Collider, movers: Movers): void {
  const [left, right] = [Math.min(from.left, to.left), Math.max(from.right, to.right)];
  const [top, bottom] = [Math.min(from.topLeft, to.topLeft), Math.max(from.bottomLeft, to.bottomLeft)];
  const { x, y } = scene.position;
  const { width, height } = scene.size;
  const area = { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
  // They are chosen before any has moved: one that a crate carries down into the solid's wake was never in its way.
  const isNear = (body: Entity): boolean =>
    x[body] + width[body] > left &&
    x[body] - width[body] < right &&
    y[body] + height[body] / 2 + skinOf(height[body]) >= top &&
    y[body] - height[body] < bottom;
  const bodies = scene.bodyHash.near(area).filter((body) => isNear(body) && !movers.has(body));
  const riders = bodies.filter((body) => isRiding(scene, body, from));
  const pile = riders.some((body) => scene.solids.has(body)) ? pileOf(scene, riders) : undefined;
  if (!pile || !carryPile(scene, pile, movers, to.left - from.left, to.topLeft - from.topLeft)) {
    for (const body of bodies) shove(scene, body, from, to, movers);
    return;
  }
  const moved = new Set([...movers, ...pile]);
  for (const body of pile) followSolid(scene, body, moved);
  for (const body of bodies) if (!pile.has(body)) shove(scene, body, from, to, moved);
}

/** Carries or pushes a body, if a solid that moves between these two places has it on top or meets it. */
function shove(scene: Scene, body: Entity, from: Collider, to: Collider, movers: Movers): void {
  const { world, carriedY } = scene;
  const box = boxOf(scene, body);
  const [dx, dy] = [to.left - from.left, to.topLeft - from.topLeft];
  const rides = isRiding(scene, body, from);
  const side = rides ? 'top' : sideThatHits(from, box, dx, dy);
  if (!side) return;
  if (rides) carriedY.set(body, dy);
  else scene.pushedOn.set(body, OPPOSITE[side]);

  const push = {
    left: { x: to.left - (box.x + box.width / 2), y: 0 },
    right: { x: to.right - (box.x - box.width / 2), y: 0 },
    top: { x: rides ? dx : 0, y: to.topLeft - (box.y + box.height / 2) },
    bottom: { x: 0, y: to.bottomLeft - (box.y - box.height / 2) },
  }[side];
  const givesWay = (solid: Entity): boolean => solid === body || movers.has(solid) || lifts(scene, body, solid);
  const end = walk(obstaclesFor(scene, givesWay), box, push.x, push.y);
  placeBody(scene, body, end);
  if (isStuckIn(to, end) && world.game.components.includes(Crushed)) world.add(body, Crushed());
  followSolid(scene, body, movers);
}

/** A crate that is shoved upwards lifts the crates above it, where any other solid would stop it. */
function lifts(scene: Scene, body: Entity, solid: Entity): boolean {
  const { world, solids } = scene;
  const [lower, upper] = [solids.get(body), solids.get(solid)];
  if (!lower || !upper || upper.bottomLeft > lower.topLeft + SKIN) return false;
  return world.has(solid, Velocity) && world.has(solid, Touching);
}

/** The side of a moving solid that meets a box. Seen from the solid, the box's centre is a ray toward a larger solid. */
function sideThatHits(solid: Collider, box: PlacedBox, dx: number, dy: number): Side | null | undefined {
  const grown = boxCollider(
    {
      x: (solid.left + solid.right) / 2,
      y: (solid.topLeft + solid.bottomLeft) / 2,
      width: solid.right - solid.left + box.width - 2 * skinOf(box.width),
      height: solid.bottomLeft - solid.topLeft + box.height - 2 * skinOf(box.height),
    },
    solid.oneWay,
  );
  return rayEntry(grown, box, -dx, -dy)?.side;
}
