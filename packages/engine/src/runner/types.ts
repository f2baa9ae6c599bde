import type { Recording } from '../history/recording.ts';
import type { InputFrame } from '../simulation/input.ts';
import type { Simulation } from '../simulation/simulation.ts';
import type { AnyTypes, GameEvent, Types } from '../simulation/types.ts';
import type { Start, World } from '../simulation/world.ts';
import type { InputSource, Status } from './source.ts';

/** An event as views get it: with the tick that emitted it, unless the event declares a `tick` of its own. */
export type DeliveredEvent<T extends Types = AnyTypes> = GameEvent<T> & { readonly tick: number };

/** The moment that views show, and what has happened since the last one. */
export interface RunnerFrame<T extends Types = AnyTypes> {
  readonly world: World<T>;
  /** How far this picture lies from `world.previous` (0) to the current positions (1). */
  readonly alpha: number;
  /** Game time, for animations. It is smooth between ticks, and stands still during a pause and in the game's `pausedModes`. */
  readonly seconds: number;
  /** Game time since the last frame. It is never negative. */
  readonly deltaSeconds: number;
  /** The events since the last frame, for effects. Online, they are predicted, and a few may turn out not to have happened. */
  readonly events: readonly DeliveredEvent<T>[];
  /** The events that have become certain since the last frame. They differ from `events` only online. */
  readonly confirmedEvents: readonly DeliveredEvent<T>[];
  /** True on the first frame, and after a restart, restore or seek: forget what was carried over from earlier frames. */
  readonly jumped: boolean;
}

/** Where the local player's input waits for the next tick. */
export interface LocalInput<T extends Types = AnyTypes> {
  /** Gives the frame for one tick. Giving the same deeply frozen frame again saves the recording a comparison. */
  take(): InputFrame<T>;
  /** Called while the clock stands still, to forget presses that would otherwise all land on the next tick. */
  drop?(): void;
}

export interface RunnerSettings<T extends Types = AnyTypes> extends Start<T> {
  readonly capacity?: number;
  /** Default: no input. */
  readonly input?: LocalInput<T>;
}

/** What a runner and a mounted game have in common. */
export interface TimeControls<T extends Types = AnyTypes> {
  readonly simulation: Simulation<T>;
  /** Whose input drives the game now. */
  readonly status: Status;
  /** What has been played since the last restart. */
  readonly recording: Recording<T>;
  /**
   * Whether this is real play, of which scores and saves may be kept: the status is `live` or `online`, and the game has
   * not failed. Set it to false to keep nothing until the next restart.
   */
  live: boolean;
  /** The player's pause. */
  paused: boolean;
  /** Game seconds per real second. */
  speed: number;
  /** Whether the clock is running: not paused, waiting, hidden or failed. */
  readonly running: boolean;
  /** Holds the clock until the returned function is called. */
  wait(): () => void;
}

/** Owns a game's time: it turns elapsed time into ticks, gives each its input, and collects the events for views. */
export interface Runner<T extends Types = AnyTypes> extends TimeControls<T> {
  /** What each tick runs on. Watching, rewinding and online play each put their own here. */
  source: InputSource<T>;
  /** Whether nobody can see the game. It holds the clock, as a pause does. */
  hidden: boolean;
  /** Whether an error has stopped the game for good. */
  failed: boolean;
  /** The tick that threw, if that is what stopped the game. */
  failedTick?: number;
  /** False from when `live` is set to false until the next restart. */
  counts: boolean;
  /** Each is called after every due tick that did not throw. */
  readonly afterTick: Set<() => void>;
  /** Lets time pass, and runs the ticks that come due. Those for which `hasTime` gives false are lost, so the game slows down. */
  advance(elapsedMs: number, hasTime?: () => boolean): void;
  /** Runs one tick, even during a pause. */
  step(): void;
  /** Begins a new run. What `start` omits is as in the runner's settings. */
  restart(start?: Start<T>): void;
  /** For sources: queues the events of a tick, by default the latest, for the next frame. Without `only`, they go in both its lists. */
  deliver(events: readonly GameEvent<T>[], tick?: number, only?: 'predicted' | 'confirmed'): void;
  /** Gives what views should show now. Each event is in one frame. */
  takeFrame(): RunnerFrame<T>;
}
