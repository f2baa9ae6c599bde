import { counted } from '../shell/count-text.ts';
import type { GameCard } from '../shell/game-card.ts';
import picture from './art/card.svg';
import { bestScores } from './scores.ts';

const card: GameCard = {
  title: 'Whack-a-Mole',
  blurb: 'The moles are loose in the garden. Grab the padded hammer!',
  picture,
  best() {
    const best = Math.max(-1, ...bestScores());
    return best < 0 ? undefined : counted(best, 'point');
  },
};

export default card;
