import {
  Animation,
  Box,
  distance,
  type Entity,
  Gravity,
  Kind,
  Layer,
  type Point,
  Position,
  Scale,
  Touching,
  Velocity,
} from '@skitter/engine';
import { Mob } from '../components.ts';
import type { NinedraftWorld } from '../declaration.ts';
import { stackOf } from '../inventory/slots.ts';
import { MAX_MOBS } from '../limits.ts';
import { kindOf } from '../tables/kinds.ts';
import { SPECIES, SPECIES_IDS, type SpeciesId } from '../tables/species.ts';
import { flash, isNear, LAYERS } from './bodies.ts';
import { dropStack } from './drops.ts';

const BEES_PER_HIVE = 5;
/** How far an attack can miss a mob's box and still count, in pixels. */
const AIM_MARGIN = 10;

export const speciesOf = (world: NinedraftWorld, mob: Entity): SpeciesId =>
  SPECIES_IDS[world.columns(Mob).species[mob]];

/** Sheep walk, birds fly around blocks, and bees fly in front of them. */
export function spawnMob(world: NinedraftWorld, species: SpeciesId, place: Point): Entity {
  const { health, width, height, pose } = SPECIES[species];
  const mob = world.spawn(
    Position(place),
    Velocity(),
    Box({ width, height }),
    Mob({ species: SPECIES_IDS.indexOf(species), health }),
  );
  const layer = species === 'sheep' ? LAYERS.mob : LAYERS.flyer;
  // biome-ignore lint/plugin: stored replays pin this value, so the page plays these animations without it
  world.add(mob, Kind({ value: kindOf(pose) }), Layer({ value: layer }), Scale(), Animation({ startTick: world.tick }));
  if (species !== 'bee') world.add(mob, Touching());
  if (species === 'sheep') world.add(mob, Gravity());
  return mob;
}

export function releaseBees(world: NinedraftWorld, place: Point): void {
  const { random } = world;
  for (let i = 0; i < BEES_PER_HIVE && world.count(Mob) < MAX_MOBS; i++) {
    const bee = spawnMob(world, 'bee', place);
    // They burst outward first, which gives the player a moment.
    world.add(bee, Velocity({ x: random.range(-250, 250), y: random.range(-250, 50) }));
    world.columns(Mob).thinkAt[bee] = world.after(random.range(0.5, 1.2));
  }
  world.emit('beesReleased', place);
}

/** The nearest mob that an attack on a point would hit. */
export function mobAt(world: NinedraftWorld, point: Point): Entity | undefined {
  const away = (mob: Entity): number => distance(point, world.get(mob, Position));
  return world
    .query(Mob)
    .filter((mob) => isNear(world, mob, point, AIM_MARGIN))
    .sort((a, b) => away(a) - away(b))[0];
}

/** Hurts a mob, or shears a sheep, and says whether that finished it. */
export function hitMob(world: NinedraftWorld, mob: Entity, damage: number): boolean {
  const { health, readyAt } = world.columns(Mob);
  const species = speciesOf(world, mob);
  const place = world.get(mob, Position);
  if (species === 'sheep') {
    if (!world.due(readyAt[mob])) return false;
    readyAt[mob] = world.after(1);
    dropStack(world, stackOf('wool'), place);
    world.emit('mobHit', { species, damage: 0, ...place });
    return false;
  }
  health[mob] -= damage;
  world.emit('mobHit', { species, damage, ...place });
  flash(world, mob);
  if (health[mob] > 0) return false;
  world.despawn(mob);
  world.emit('mobKilled', { species, ...place });
  return true;
}
