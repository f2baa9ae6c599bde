import { clamp, Velocity } from '@skitter/engine';
import { Mob } from '../components.ts';
import { flash, playerOf, playerPlace } from '../creatures/bodies.ts';
import { speciesOf } from '../creatures/mobs.ts';
import type { NinedraftWorld } from '../declaration.ts';
import { MAX_VITAL } from '../limits.ts';

const FOOD_PER_BLOCK = 0.1;
const STARVING_DAMAGE = 0.5;

/** Health or food as the status row shows it: to the nearest half point. */
export const toHalfPoints = (value: number): number => Math.round(value * 2) / 2;

/** Vitals stay on whole tenths, so that 200 blocks leave exactly no food. */
const changed = (value: number, change: number): number => clamp(Math.round((value + change) * 10) / 10, 0, MAX_VITAL);

export function hurtPlayer(world: NinedraftWorld, damage: number): void {
  world.state.health = changed(world.state.health, -damage);
  flash(world, playerOf(world));
  world.emit('playerHurt', { damage, ...playerPlace(world) });
}

/** The cost of finishing a block. */
export function tire(world: NinedraftWorld): void {
  if (world.state.food > 0) world.state.food = changed(world.state.food, -FOOD_PER_BLOCK);
  else hurtPlayer(world, STARVING_DAMAGE);
}

export function nourish({ state }: NinedraftWorld, strength: number): void {
  const vital = state.food < MAX_VITAL ? 'food' : 'health';
  state[vital] = changed(state[vital], strength);
}

export function die(world: NinedraftWorld): void {
  if (world.state.health > 0) return;
  world.emit('died', playerPlace(world));
  world.enter('dead');
}

/** `start` begins again at home, in the same world and with the same things. The bees have gone. */
export function revive(world: NinedraftWorld): void {
  if (!world.input.pressed.includes('start')) return;
  const { state } = world;
  state.health = state.food = MAX_VITAL;
  for (const mob of world.query(Mob)) if (speciesOf(world, mob) === 'bee') world.despawn(mob);
  world.teleport(playerOf(world), state.home.x, state.home.y);
  world.add(playerOf(world), Velocity());
  world.enter(state.panel ? 'panel' : 'playing');
}
