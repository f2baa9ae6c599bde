import {
  Animation,
  approach,
  Box,
  type Entity,
  Gravity,
  Kind,
  Layer,
  type Point,
  Position,
  Scale,
  steering,
  Touching,
  Velocity,
} from '@skitter/engine';
import { Player } from '../components.ts';
import { LAYERS, playerOf, playerPlace, pose } from '../creatures/bodies.ts';
import type { NinedraftWorld } from '../declaration.ts';
import { cellAt, centreOf, terrain } from '../land/cells.ts';
import { kindOf } from '../tables/kinds.ts';

/** Pixels per second. A hop clears one block, and a jump two. */
export const WALK_SPEED = 180;
export const HOP_SPEED = 390;
const JUMP_SPEED = 520;
const LEAP_SPEED = 240;
const DIVE_SPEED = 750;
const NUDGE_SPEED = 150;
/** Pixels per second squared. */
const GRIP = 2200;
const AIR_GRIP = 1600;
const LEAP_DRAG = 100;
const STEP_TICKS = 18;

/** The player is smaller than a block, so every shaft and tunnel is wide enough. */
export const spawnPlayer = (world: NinedraftWorld, place: Point): Entity =>
  world.spawn(
    Player(),
    Position(place),
    Velocity(),
    Box({ width: 20, height: 30 }),
    Gravity(),
    Touching({ bottom: 1 }),
    Kind({ value: kindOf('player_idle') }),
    Layer({ value: LAYERS.player }),
    Scale(),
    Animation(),
  );

const walking = (world: NinedraftWorld): number => steering(world, 'left', 'right', 'walk');

export function steerPlayer(world: NinedraftWorld): void {
  const { input, tickSeconds } = world;
  const player = playerOf(world);
  const { x: vx, y: vy } = world.columns(Velocity);
  const walk = walking(world);
  const isGrounded = world.columns(Touching).bottom[player];
  const isLeaping = vx[player] * Math.sign(walk) > WALK_SPEED;
  const grip = isGrounded ? GRIP : isLeaping ? LEAP_DRAG : AIR_GRIP;
  vx[player] = approach(vx[player], walk * WALK_SPEED, grip * tickSeconds);
  if (input.pressed.includes('jump')) {
    vx[player] = Math.sign(vx[player]) * LEAP_SPEED;
    vy[player] = -JUMP_SPEED;
    world.emit('jumped', playerPlace(world));
  } else if (input.held.includes('dive')) vy[player] = Math.max(vy[player], DIVE_SPEED);
  assist(world, player, Math.sign(walk));
}

/** Spares the player from precision: hops up steps, and lines up with tunnels and shafts. */
function assist(world: NinedraftWorld, player: Entity, way: number): void {
  const { x, y } = world.columns(Position);
  const { y: vy } = world.columns(Velocity);
  const { left, right, bottom } = world.get(player, Touching);
  const cell = cellAt(playerPlace(world));
  const centre = centreOf(cell);
  const { isSolid } = terrain(world);
  const isOpen = (across: number, down: number): boolean => !isSolid(cell.column + across, cell.row + down);
  // These moves go toward the middle of the player's own cell, which is free, so they never enter a block.
  if (way === 0) {
    const meetsShaft =
      vy[player] < 0
        ? isOpen(0, -1) && !(isOpen(-1, -1) && isOpen(1, -1))
        : bottom && isOpen(0, 1) && (world.input.held.includes('dive') || !(isOpen(-1, 1) || isOpen(1, 1)));
    const speed = vy[player] < 0 ? 3 * NUDGE_SPEED : NUDGE_SPEED;
    if (meetsShaft) x[player] = approach(x[player], centre.x, speed * world.tickSeconds);
  } else if (way < 0 ? left : right) {
    if (!isOpen(way, 0)) {
      if (bottom && isOpen(0, -1) && isOpen(way, -1)) vy[player] = Math.min(vy[player], -HOP_SPEED);
    } else if (!isOpen(way, -1) && !isOpen(way, 1) && !world.input.pressed.includes('jump')) {
      y[player] = centre.y;
      vy[player] = 0;
    }
  }
}

/** Runs after the move, when it is known what the player stands on. */
export function posePlayer(world: NinedraftWorld): void {
  const player = playerOf(world);
  const place = playerPlace(world);
  const walk = walking(world);
  const isGrounded = world.columns(Touching).bottom[player];
  const fellPixels = place.y - world.previous.y[player];
  if (isGrounded && fellPixels > 0.5) world.emit('landed', place);
  else if (isGrounded && place.x !== world.previous.x[player] && world.clock % STEP_TICKS === 0)
    world.emit('stepped', place);
  if (!world.due(world.columns(Player).swingUntil[player])) return;
  if (isGrounded) pose(world, player, walk ? 'player_walk' : 'player_idle', walk);
  else pose(world, player, fellPixels > 0 ? 'player_fall' : 'player_jump', walk);
}
