import { counted } from '../shell/count-text.ts';
import type { GameCard } from '../shell/game-card.ts';
import picture from './art/card.svg';
import { scores } from './scores.ts';

const card: GameCard = {
  title: 'Stampede',
  blurb: 'Hold out against five thousand bugs: alone, on one sofa or online.',
  picture,
  best() {
    const beaten = Object.values(scores.all()).flat();
    return beaten.length > 0 ? `${counted(Math.max(...beaten), 'bug')} beaten` : undefined;
  },
};

export default card;
