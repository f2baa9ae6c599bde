// How a player's inputs are given to ticks. The relay decides with these functions, and the player's own client predicts
// with them, so the two agree whenever the input arrives in time.
import type { PlayerFrame } from '../simulation/input.ts';

/** An input that is waiting for its tick. */
export interface QueuedInput {
  readonly tick: number;
  readonly serial: number;
  readonly frame: PlayerFrame;
}

/** Whether a frame has anything that must happen exactly once. */
export const hasOneOffs = ({ pressed, released, clicks, commands, joined, left }: PlayerFrame): boolean =>
  !!(pressed?.length || released?.length || clicks?.length || commands?.length || joined || left);

/** The parts of a frame that go on until the player's next input. */
export const holdingOf = ({ held, axes, pointer }: PlayerFrame): PlayerFrame => ({
  ...(held && { held }),
  ...(axes && { axes }),
  ...(pointer && { pointer }),
});

/**
 * Removes the input for a tick from the queue. Late inputs that only move are skipped for the latest, but each one with a
 * press, click or command gets a tick to itself, so none is lost and a burst is spread out.
 */
export function takeDue(queue: QueuedInput[], tick: number): QueuedInput | undefined {
  let taken: QueuedInput | undefined;
  while (queue.length > 0 && queue[0].tick <= tick && !(taken && hasOneOffs(taken.frame))) taken = queue.shift();
  return taken;
}
