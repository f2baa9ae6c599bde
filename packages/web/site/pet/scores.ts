import { createScores } from '../shell/scores.ts';

const scores = createScores('pet');

export const longestLife = (): number | undefined => scores.list('seconds')[0];

export function keepLife(seconds: number): void {
  scores.add('seconds', Math.floor(seconds), { keep: 1 });
}
