import { headingOf } from './game-page.ts';

/** Files numbered below this show one idea, and the rest are whole games. */
const FIRST_WHOLE_GAME = 50;

const files = import.meta.glob<string>('../../../../examples/small/[0-9]*.js', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The files of examples/small, in order. A `name` leaves out the number, so that links outlast a reordering. */
export const EXAMPLES = Object.entries(files).map(([path, code]) => {
  const [, number, name] = /(\d+)-([^/]+)\.js$/.exec(path) ?? [];
  return { name, code, isWholeGame: Number(number) >= FIRST_WHOLE_GAME, ...headingOf(code) };
});
