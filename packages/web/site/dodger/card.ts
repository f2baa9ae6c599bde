import type { GameCard } from '../shell/game-card.ts';
import picture from './art/card.svg';
import { scores } from './scores.ts';

const card: GameCard = {
  title: 'Bullet Dodger',
  blurb: 'Slip between the bullets in a glowing terminal, for as long as you can.',
  picture,
  best() {
    const played = ['hard', 'medium', 'easy'].find((difficulty) => scores.list(difficulty).length > 0);
    return played && `${scores.list(played)[0]} s on ${played}`;
  },
};

export default card;
