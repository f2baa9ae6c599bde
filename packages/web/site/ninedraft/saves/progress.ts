import { createScores } from '../../shell/scores.ts';

const scores = createScores('ninedraft');

/** The most goals reached in any one world. It is kept apart, so that the front page need not read a world. */
export const mostGoals = (): number | undefined => scores.list('goals')[0];

export function keepGoals(count: number): void {
  scores.add('goals', count, { keep: 1 });
}
