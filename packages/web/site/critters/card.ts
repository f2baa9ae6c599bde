import type { GameCard } from '../shell/game-card.ts';
import picture from './art/card.svg';
import { bestRound } from './scores.ts';

const card: GameCard = {
  title: 'Critters',
  blurb: 'Net the butterflies, spray the bugs, and never mix them up.',
  picture,
  best() {
    const round = bestRound();
    return round === undefined ? undefined : `Round ${round}`;
  },
};

export default card;
