import type { Recording } from '../history/recording.ts';
import type { InputFrame } from '../simulation/input.ts';
import type { AnyTypes, Types } from '../simulation/types.ts';
import type { Start } from '../simulation/world.ts';
import type { Playhead } from './playhead.ts';

/**
 * Whose input drives a game.
 *
 * - `live`: the player's.
 * - `replaying`: a recording's. A replay is showing, or the run has been wound back to a tick in its past.
 * - `rewound`: the player's again, after a rewind. The run no longer counts.
 * - `online`: that of the players in a room.
 */
export type Status = 'live' | 'replaying' | 'rewound' | 'online';

/**
 * Decides what each tick runs on. The runner says when a tick is due; the source steps the simulation, and hands the
 * events to `runner.deliver`.
 *
 * @example
 * runner.source = {
 *   status: 'replaying',
 *   recording,
 *   step: () => runner.deliver(simulation.step(recording.frames[simulation.world.tick])),
 * };
 */
export interface InputSource<T extends Types = AnyTypes> {
  readonly status: Status;
  /** What `runner.recording` gives. */
  readonly recording: Recording<T>;
  /** Called for each due tick with the local player's input, which it must copy to keep. It may run any number of steps. */
  step(input: InputFrame<T>): void;
  /** Called once for each `advance`, before any due ticks, even if the clock stands still: for corrections and catching up. */
  update?(elapsedMs: number): void;
  /** Multiplies the rate at which ticks come due. Default 1. */
  readonly pace?: number;
  /** True if time is shared with others, so that a pause, a wait, a hidden tab and `speed` make no difference. */
  readonly isRealTime?: boolean;
  /** If present, it is called in place of `runner.restart`. */
  restart?(start?: Start<T>): void;
  /** If present, views draw inside it, so that it can smooth corrections on screen. It must call `draw` once. */
  present?(draw: () => void): void;
  /** Delay that the source adds to its network, for trying a bad connection. If it is defined, the inspector offers to change it. */
  addedDelayMs?: number;
  /** Present if the source can seek. */
  readonly playhead?: Playhead;
}
