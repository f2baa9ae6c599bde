import type { GameCard } from '../shell/game-card.ts';

/** A game that is not named here comes last. */
const ORDER = ['stampede', 'critters', 'duel', 'moles', 'dodger', 'pet', 'ninedraft'];
const rank = (folder: string): number => (ORDER.includes(folder) ? ORDER.indexOf(folder) : ORDER.length);

// In a .tsx file, a glob makes Vite's scan for dependencies look for React.
const cards = import.meta.glob<GameCard>('../*/card.ts', { eager: true, import: 'default' });

export const games = Object.entries(cards)
  .map(([path, card]) => ({ folder: path.split('/')[1], card }))
  .sort((a, b) => rank(a.folder) - rank(b.folder));
