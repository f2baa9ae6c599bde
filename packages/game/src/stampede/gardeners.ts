import {
  clamp,
  distance,
  type Entity,
  hypot,
  Kind,
  Position,
  Radius,
  type SpatialIndex,
  steering,
  Velocity,
  type World,
} from '@skitter/engine';
import { Fallen, Gardener, type Stampede } from './declaration.ts';
import { FULL_HEALTH, MEADOW, REVIVE, SPECIES } from './tables.ts';

const RADIUS = 13;

/** The gardener of a seat, or 0 if it is empty. */
export const gardenerOf = (world: World<Stampede>, player: number): Entity =>
  world.query(Gardener).find((gardener) => world.columns(Gardener).player[gardener] === player) ?? 0;

/** A newcomer appears beside a friend, and cannot be bitten at first. */
export function addGardener(world: World<Stampede>, player: number): void {
  const friend = world.query(Gardener, Fallen.not).at(-1);
  const { x, y } = friend ? world.get(friend, Position) : { x: MEADOW.width / 2, y: MEADOW.height / 2 };
  world.spawn(
    Gardener({ player, health: FULL_HEALTH, safeTick: world.state.mode === 'title' ? 0 : world.after(2) }),
    Position({ x: friend ? x + 56 : x, y }),
    Velocity(),
    Radius({ value: RADIUS }),
  );
}

export function walk(world: World<Stampede>): void {
  const speed = 165 + 18 * world.state.ranks.boots;
  for (const gardener of world.query(Gardener, Fallen.not)) {
    const { player } = world.get(gardener, Gardener);
    const x = steering(world, 'left', 'right', { axis: 'x', player });
    const y = steering(world, 'up', 'down', { axis: 'y', player });
    const scale = speed / Math.max(1, hypot(x, y));
    world.set(gardener, Velocity({ x: x * scale, y: y * scale }));
  }
}

export function keepInMeadow(world: World<Stampede>): void {
  const { x, y } = world.columns(Position);
  for (const gardener of world.query(Gardener)) {
    x[gardener] = clamp(x[gardener], 40, MEADOW.width - 40);
    y[gardener] = clamp(y[gardener], 60, MEADOW.height - 40);
  }
}

/** The worst bug that touches a gardener bites, less through boots, and then none can for a moment. */
export function takeBites(world: World<Stampede>, bugs: SpatialIndex): void {
  const { health, safeTick, player } = world.columns(Gardener);
  const { value: kinds } = world.columns(Kind);
  for (const gardener of world.query(Gardener, Fallen.not)) {
    if (!world.due(safeTick[gardener])) continue;
    const place = world.get(gardener, Position);
    const bites = bugs.at({ ...place, radius: RADIUS - 2 }).map((bug) => SPECIES[kinds[bug]].bite);
    if (bites.length === 0) continue;
    health[gardener] = Math.max(0, health[gardener] - Math.max(...bites) * (1 - 0.08 * world.state.ranks.boots));
    safeTick[gardener] = world.after(0.5);
    world.emit(health[gardener] > 0 ? 'gardenerBitten' : 'gardenerFell', { ...place, player: player[gardener] });
    if (health[gardener] === 0) world.add(gardener, Fallen(), Velocity());
  }
}

export function revive(world: World<Stampede>): void {
  const { helpedTicks } = world.columns(Fallen);
  const friends = world.query(Gardener, Fallen.not);
  for (const fallen of world.query(Fallen)) {
    const place = world.get(fallen, Position);
    const isHelped = friends.some((friend) => distance(world.get(friend, Position), place) <= REVIVE.reach);
    helpedTicks[fallen] = Math.max(0, helpedTicks[fallen] + (isHelped ? 1 : -1));
    if (helpedTicks[fallen] < REVIVE.ticks) continue;
    world.remove(fallen, Fallen);
    world.set(fallen, Gardener({ health: FULL_HEALTH / 2, safeTick: world.after(2) }));
    world.emit('gardenerRevived', { ...place, player: world.get(fallen, Gardener).player });
  }
}
