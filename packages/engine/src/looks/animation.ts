import type { World } from '../simulation/world.ts';
import { Animation, Kind } from '../world/built-in.ts';
import type { Entity } from '../world/component.ts';

/**
 * An animation in a grid sprite sheet, as plain data that rules and views can share.
 * @example
 * export const clips = { walk: { frames: [0, 1, 2, 3] }, die: { frames: [4, 5, 6], frameMs: 80, loop: false } };
 */
export interface Clip {
  /** The numbers of its frames, counted from 0 along each row of the sheet. */
  readonly frames: readonly number[];
  /** How long each frame shows. Default 100. */
  readonly frameMs?: number;
  /** False stays on the last frame. */
  readonly loop?: boolean;
}

/** Frames with times of their own, as an atlas's animation has. */
interface TimedFrames {
  readonly frames: readonly { readonly durationMs?: number }[];
}

const DEFAULT_FRAME_MS = 100;

function durationMsOf(animation: Clip | TimedFrames): number {
  const { frameMs = DEFAULT_FRAME_MS } = animation as Clip;
  let total = 0;
  for (const frame of animation.frames) total += (frame as { durationMs?: number }).durationMs ?? frameMs;
  return total;
}

/**
 * Gives an entity the art of a kind, and starts its animation from the first frame. If it is already playing that kind, it
 * plays on, so a system can call this on every tick. The game must list `Kind` and `Animation`.
 * @example
 * playAnimation(world, hero, isMoving ? Pose.walk : Pose.stand);
 */
export function playAnimation(world: World, entity: Entity, kind: number, { restart = false } = {}): void {
  const isPlaying =
    world.has(entity, Animation) && world.has(entity, Kind) && world.columns(Kind).value[entity] === kind;
  if (restart || !isPlaying) world.add(entity, Kind({ value: kind }), Animation({ startTick: world.clock }));
}

/**
 * Whether an entity's animation has played through once: on that tick, and on every later one. Give the clip, an atlas's
 * animation, or its length in seconds. It throws if the entity has no `Animation`.
 * @example
 * for (const blast of world.query(Blast)) if (animationEnded(world, blast, clips.blast)) world.despawn(blast);
 */
export function animationEnded(world: World, entity: Entity, animation: Clip | TimedFrames | number): boolean {
  const seconds = typeof animation === 'number' ? animation : durationMsOf(animation) / 1000;
  if (!(seconds >= 0)) throw new RangeError(`An animation's length must be a number from 0 up, not ${seconds}.`);
  const elapsedTicks = world.clock - world.get(entity, Animation).startTick;
  // The margin keeps a rounding error from costing a whole tick.
  return elapsedTicks >= seconds * world.game.tickRate - 1e-6;
}
