import type { TypesOf } from '@skitter/engine';
import type { dodger } from '@skitter/game';
import { createScores } from '../shell/scores.ts';

export type Dodger = TypesOf<typeof dodger>;

/** Every game's seconds, in a table for each difficulty. */
export const scores = createScores('dodger');
