import type { GamePage } from '../shell/play.ts';

/** A game's folder is named after its id. */
export const PAGES = import.meta.glob<GamePage>('../*/page.tsx', { import: 'default' });
