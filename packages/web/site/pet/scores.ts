import type { View } from '@skitter/web';
import { createScores } from '../shell/scores.ts';
import type { PetTypes } from './panels.tsx';

const scores = createScores('pet');

export const longestLife = (): number | undefined => scores.list('seconds')[0];

/** The view that keeps a record as it grows, so that it counts however the life ends: by death, Restart or a closed tab. */
export const keepLongestLife: View<PetTypes> = () => {
  let checkedSeconds = 0;
  return {
    name: 'keepLongestLife',
    draw({ world }) {
      const seconds = Math.floor(world.state.seconds);
      if (seconds === checkedSeconds) return;
      checkedSeconds = seconds;
      if (seconds > (longestLife() ?? 0)) scores.add('seconds', seconds, { keep: 1 });
    },
  };
};
