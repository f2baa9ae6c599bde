import { createScores } from '../shell/scores.ts';

/** The bugs beaten in the best runs, in a table for each length of run. */
export const scores = createScores('stampede');

export const tableOf = ({ endless }: { readonly endless: boolean }): string => (endless ? 'endless' : 'five minutes');
