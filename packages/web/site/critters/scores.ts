import { createScores } from '../shell/scores.ts';

const scores = createScores('critters', (table) => table.startsWith('seconds-'));

export const bestRound = (): number | undefined => scores.list('round')[0];
export const bestSeconds = (round: number): number | undefined => scores.list(`seconds-${round}`)[0];

export function keepRound(round: number): void {
  scores.add('round', round, { keep: 1 });
}

export function keepSeconds(round: number, seconds: number): void {
  scores.add(`seconds-${round}`, seconds, { keep: 1 });
}
