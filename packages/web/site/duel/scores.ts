import { createScores } from '../shell/scores.ts';

const scores = createScores('duel');

export const bestPoints = (): number | undefined => scores.list('points')[0];

export function keepPoints(points: number): void {
  scores.add('points', points, { keep: 1 });
}
