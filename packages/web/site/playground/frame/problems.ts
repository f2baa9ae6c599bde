import type { Playhead } from '@skitter/engine';
import type { Problem } from '../protocol.ts';
import { describe } from './surroundings.ts';

/** The name that stack traces give to a game's code. */
export const SOURCE_NAME = 'your-game.js';
const PLACE = /your-game\.js:(\d+)/;

/** The innermost line of the game's code in an error's stack. The engine wraps errors, so their causes come first. */
export function lineOf(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  return lineOf(error.cause) ?? (Number(PLACE.exec(error.stack ?? '')?.[1]) || undefined);
}

export const problemOf = (error: unknown, fallbackLine?: number): Problem => ({
  message: describe(error),
  line: lineOf(error) ?? fallbackLine,
});

/** A playhead keeps only the message of a tick that threw. Running that tick again in a spare simulation finds its line. */
export function problemInPast(playhead: Playhead): Problem {
  try {
    const spare = playhead.fork(playhead.tick - 1);
    while (spare.world.tick < playhead.tick) spare.step(playhead.recording.frames[spare.world.tick]);
  } catch (error) {
    return problemOf(error);
  }
  return problemOf(playhead.problem);
}
