import type { TypesOf } from '@skitter/engine';
import type { moles } from '@skitter/game';
import type { App } from '@skitter/web';
import { createScores } from '../shell/scores.ts';

export type Moles = TypesOf<typeof moles>;

const scores = createScores('moles');
const tableOf = ({ holes, seconds }: Moles['options']): string => `${holes}-holes-${seconds}-seconds`;

export const bestScore = (options: Moles['options']): number | undefined => scores.list(tableOf(options))[0];
/** The best score of each grid and length that has been played. */
export const bestScores = (): number[] => Object.values(scores.all()).flat();

export function keepScore({ simulation }: App<Moles>): void {
  const { options, state } = simulation.world;
  if (state.highScore > (bestScore(options) ?? -1)) scores.add(tableOf(options), state.highScore, { keep: 1 });
}
