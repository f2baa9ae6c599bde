import { clockText } from '@skitter/web';
import type { GameCard } from '../shell/game-card.ts';
import picture from './art/card.svg';
import { longestLife } from './scores.ts';

const card: GameCard = {
  title: 'Digital Pet',
  blurb: 'Quince is small, hungry and very dramatic. Keep the snacks coming.',
  picture,
  best() {
    const seconds = longestLife();
    return seconds === undefined ? undefined : `a life of ${clockText(seconds)}`;
  },
};

export default card;
