import type { GameCard } from '../shell/game-card.ts';
import picture from './art/card.svg';
import { mostGoals } from './saves/progress.ts';

const card: GameCard = {
  title: 'Ninedraft',
  blurb: 'Mine, build, craft and smelt, from bare hands to a diamond pickaxe.',
  picture,
  best() {
    const goals = mostGoals();
    return goals ? `${goals} ${goals === 1 ? 'goal' : 'goals'} reached` : undefined;
  },
};

export default card;
