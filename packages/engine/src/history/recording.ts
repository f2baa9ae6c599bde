import type { InputFrame } from '../simulation/input.ts';
import type { AnyTypes, Types } from '../simulation/types.ts';
import type { Start } from '../simulation/world.ts';

/** All that it takes to run a game again. `createSimulation(game, recording)` starts it. */
export interface Recording<T extends Types = AnyTypes> extends Start<T> {
  readonly capacity?: number;
  /** `frames[i]` is the input of tick `i + 1`. Equal neighbours may be one object, so never change a frame. */
  readonly frames: InputFrame<T>[];
}

/** How a recorded run ended. */
export interface ReplayResult {
  readonly tick: number;
  readonly hash: string;
  /** The numbers, booleans, nulls and short strings at the top level of `state`, such as the mode and the score. */
  readonly state: Readonly<Record<string, number | boolean | string | null>>;
  /** The message of the error, if the last tick threw one. */
  readonly error?: string;
}

/** A recording with the evidence to check it by. */
export interface Replay<T extends Types = AnyTypes> extends Recording<T> {
  readonly seed: number;
  readonly options: Partial<T['options']>;
  readonly capacity: number;
  /** The game's id. */
  readonly game: string;
  /** The version of its rules. */
  readonly version: number;
  readonly tickRate: number;
  readonly hashEveryTicks: number;
  /** `hashes[i]` is the hash at tick `i * hashEveryTicks`, for the ticks before the last. */
  readonly hashes: readonly string[];
  readonly result: ReplayResult;
}

/** What a replay file can hold. Past any of these it is neither written nor read. */
export const REPLAY_LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  ticks: 1_000_000,
  capacity: 2_000_000,
  /** Options, names, commands and hashes, unpacked. */
  textBytes: 8 * 1024 * 1024,
  /** One for each tick and for each axis on it, two for a pointer and four for a click. */
  numbers: 6_000_000,
  /** Of one frame's clicks, commands, axes, or actions in one list. */
  itemsPerFrame: 256,
} as const;
