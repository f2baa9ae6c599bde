import { createStore, type Store } from '@skitter/web';
import { parse } from 'valibot';
import { saveScoreFile, type Tables, TablesSchema } from './score-file.ts';

/** One game's scores, in named tables. */
export interface Scores {
  /** A table's scores, best first. */
  list(table: string): readonly number[];
  /** Every table by name. */
  all(): Tables;
  /** `keep` is how many scores the table holds on to. Default: all. */
  add(table: string, score: number, limit?: { readonly keep?: number }): void;
  /** Adds the scores that are not here yet, and says whether they were stored. */
  merge(tables: Tables): boolean;
}

/** The scores of each game whose code this page has loaded, by the game's id. */
const opened = new Map<string, Scores>();

/** Both lists in one. Equal scores are the same game, so loading a file twice adds nothing. */
function union(mine: readonly number[], theirs: readonly number[]): number[] {
  const unmatched = new Map<number, number>();
  for (const score of mine) unmatched.set(score, (unmatched.get(score) ?? 0) + 1);
  const isNew = (score: number): boolean => {
    const copies = unmatched.get(score) ?? 0;
    unmatched.set(score, copies - 1);
    return copies <= 0;
  };
  return [...mine, ...theirs.filter(isNew)];
}

/** Opens a game's scores. The highest is best, except in the tables that `isLowestBest` picks. */
export function createScores(gameId: string, isLowestBest = (_table: string) => false): Scores {
  const store: Store<Tables> = createStore({
    key: `skitter.${gameId}.scores`,
    title: 'your scores',
    initial: {},
    parse: (data) => parse(TablesSchema, data),
    saveCopy: saveScores,
  });
  const ranked = (table: string, list: number[]): number[] =>
    list.sort((a, b) => (isLowestBest(table) ? a - b : b - a));
  const scores: Scores = {
    all: store.read,
    list: (table) => store.read()[table] ?? [],
    add(table, score, { keep } = {}) {
      store.update((old) => ({ ...old, [table]: ranked(table, [...(old[table] ?? []), score]).slice(0, keep) }));
    },
    merge: (tables) =>
      store.update((old) => {
        const merged = new Map(Object.entries(old));
        for (const [name, list] of Object.entries(tables))
          merged.set(name, ranked(name, union(merged.get(name) ?? [], list)));
        return Object.fromEntries(merged);
      }),
  };
  opened.set(gameId, scores);
  return scores;
}

/** Gives the player a file with the scores of this page's games: one on its own page, and all on the front page. */
export const saveScores = (): void =>
  saveScoreFile(Object.fromEntries([...opened].map(([gameId, scores]) => [gameId, scores.all()])));

/** Adds the scores from a file to this page's games, and says whether all were stored. Throws if it names another game. */
export function mergeScores(games: Record<string, Tables>): boolean {
  const stranger = Object.keys(games).find((gameId) => !opened.has(gameId));
  if (stranger !== undefined) throw new Error(`this arcade has no game called "${stranger.slice(0, 40)}".`);
  return Object.entries(games)
    .map(([gameId, tables]) => opened.get(gameId)?.merge(tables))
    .every(Boolean);
}
