import type { World } from './world.ts';

/**
 * Advances `world.clock` in a game that has `pausedModes`. The engine runs it before the first system. List it among
 * the systems only to choose another moment.
 */
export function advanceClock({ game, state }: World): void {
  if (game.pausedModes && !game.pausedModes.includes(state.mode)) state.playedTicks++;
}
