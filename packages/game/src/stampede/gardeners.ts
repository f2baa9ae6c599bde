import type { Entity, SpatialIndex, World } from '@skitter/engine';
import { clamp, distance, hypot, Kind, Position, Radius, steering, Velocity } from '@skitter/engine';
import { Fallen, Gardener, type Stampede } from './declaration.ts';
import { FULL_HEALTH, MEADOW, REVIVE, SPECIES } from './tables.ts';

export const standing = (world: World<Stampede>): readonly Entity[] => world.query(Gardener, Fallen.not);

/** The gardener of a seat, or 0 if it is empty. */
export const gardenerOf = (world: World<Stampede>, player: number): Entity =>
  world.query(Gardener).find((gardener) => world.get(gardener, Gardener).player === player) ?? 0;

const squared = (x: number, y: number): number => x * x + y * y;

/** Which of some gardeners is nearest to a place. Choosing by arithmetic, with no `if`, takes a third off `chase`. */
export function nearestOf(gardeners: Entity[], x: Float32Array, y: Float32Array, atX: number, atY: number): Entity {
  let nearest = gardeners[0];
  for (let i = 1; i < gardeners.length; i++) {
    const other = gardeners[i];
    const isNearer = squared(x[other] - atX, y[other] - atY) < squared(x[nearest] - atX, y[nearest] - atY);
    nearest += (other - nearest) * Number(isNearer);
  }
  return nearest;
}

/** A newcomer appears beside a friend, and cannot be bitten at first. */
export function addGardener(world: World<Stampede>, player: number): void {
  const friend = standing(world).at(-1);
  const { x, y } = friend ? world.get(friend, Position) : { x: MEADOW.width / 2, y: MEADOW.height / 2 };
  const safeTick = world.state.mode === 'title' ? 0 : world.after(2);
  const body = [Position({ x: friend ? x + 56 : x, y }), Velocity(), Radius({ value: 13 })];
  world.spawn(Gardener({ player, health: FULL_HEALTH, safeTick }), ...body);
}

export function walk(world: World<Stampede>): void {
  for (const gardener of standing(world)) {
    const { player } = world.get(gardener, Gardener);
    const x = steering(world, 'left', 'right', { axis: 'x', player });
    const y = steering(world, 'up', 'down', { axis: 'y', player });
    const scale = (165 + 18 * world.state.ranks.boots) / Math.max(1, hypot(x, y));
    world.set(gardener, Velocity({ x: x * scale, y: y * scale }));
  }
}

export function keepInMeadow(world: World<Stampede>): void {
  for (const gardener of world.query(Gardener)) {
    const { x, y } = world.get(gardener, Position);
    world.set(gardener, Position({ x: clamp(x, 40, MEADOW.width - 40), y: clamp(y, 60, MEADOW.height - 40) }));
  }
}

/** The worst bug that touches a gardener bites, less through boots, and then none can for a moment. */
export function takeBites(world: World<Stampede>, bugs: SpatialIndex): void {
  for (const gardener of standing(world)) {
    const { health, safeTick, player } = world.get(gardener, Gardener);
    const place = world.get(gardener, Position);
    const bites = bugs.at({ ...place, radius: 11 }).map((bug) => SPECIES[world.get(bug, Kind).value].bite);
    if (bites.length === 0 || !world.due(safeTick)) continue;
    const left = Math.max(0, health - Math.max(...bites) * (1 - 0.08 * world.state.ranks.boots));
    world.set(gardener, Gardener({ health: left, safeTick: world.after(0.5) }));
    world.emit(left > 0 ? 'gardenerBitten' : 'gardenerFell', { ...place, player });
    if (left === 0) world.add(gardener, Fallen(), Velocity());
  }
}

export function revive(world: World<Stampede>): void {
  const friends = standing(world).map((friend) => world.get(friend, Position));
  for (const fallen of world.query(Fallen)) {
    const place = world.get(fallen, Position);
    const isHelped = friends.some((friend) => distance(friend, place) <= REVIVE.reach);
    const helpedTicks = Math.max(0, world.get(fallen, Fallen).helpedTicks + (isHelped ? 1 : -1));
    world.set(fallen, Fallen({ helpedTicks }));
    if (helpedTicks < REVIVE.ticks) continue;
    world.remove(fallen, Fallen);
    world.set(fallen, Gardener({ health: FULL_HEALTH / 2, safeTick: world.after(2) }));
    world.emit('gardenerRevived', place);
  }
}
