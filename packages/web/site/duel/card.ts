import { counted } from '../shell/count-text.ts';
import type { GameCard } from '../shell/game-card.ts';
import picture from './art/card.svg';
import { bestPoints } from './scores.ts';

const card: GameCard = {
  title: 'Critters duel',
  blurb: 'Race up to three friends to the same critters, online.',
  picture,
  best() {
    const points = bestPoints();
    return points === undefined ? undefined : `${counted(points, 'point')} in a round`;
  },
};

export default card;
