import { createStore } from '@skitter/web';
import { array, finite, number, parse, pipe, record, string } from 'valibot';

const Tables = record(string(), array(pipe(number(), finite())));

interface Ranking {
  /** Default `highest`. */
  readonly best?: 'highest' | 'lowest';
  /** How many scores the table keeps. Default: all. */
  readonly keep?: number;
}

/** One game's scores, in named tables. */
export interface Scores {
  /** A table's scores, best first. */
  list(table: string): readonly number[];
  /** Every table by name. */
  all(): Readonly<Record<string, readonly number[]>>;
  add(table: string, score: number, ranking?: Ranking): void;
}

export function createScores(gameId: string): Scores {
  const store = createStore<Record<string, number[]>>({
    key: `skitter.${gameId}.scores`,
    title: 'your scores',
    initial: {},
    parse: (data) => parse(Tables, data),
  });
  return {
    all: store.read,
    list: (table) => store.read()[table] ?? [],
    add(table, score, { best = 'highest', keep } = {}) {
      const order = (a: number, b: number): number => (best === 'highest' ? b - a : a - b);
      store.update((tables) => ({ ...tables, [table]: [...(tables[table] ?? []), score].sort(order).slice(0, keep) }));
    },
  };
}
