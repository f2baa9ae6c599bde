import { EXAMPLES } from './examples.ts';
import firstGame from './first-game.js?raw';
import { unpackGame } from './links.ts';
import type { Draft, SavedGames } from './saved-games.ts';

/** What opens when the address names nothing: the game that was edited last. */
export const defaultDraft = (games: SavedGames): Draft => games[0] ?? { code: firstGame };

/** Finds the game that an address's fragment names: `#new`, `#game=ID`, `#example=NAME` or `#code=PACKED`. */
export async function draftAt(fragment: string, games: SavedGames): Promise<Draft> {
  const [, kind, value] = /^#(\w+)=?(.*)/.exec(fragment) ?? [];
  if (kind === 'new') return { code: firstGame };
  if (kind === 'code') return { code: await unpackGame(value) };
  if (kind === 'example') {
    const example = EXAMPLES.find(({ name }) => name === value);
    if (!example) throw new Error('There is no example of that name.');
    return { code: example.code };
  }
  if (kind === 'game') {
    const game = games.find(({ id }) => id === value);
    if (!game) throw new Error('That game is not kept in this browser. To send a game to someone, use Share.');
    return game;
  }
  return defaultDraft(games);
}
