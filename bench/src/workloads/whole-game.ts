import { measureHorde } from '../harness/horde.ts';
import { faster, format, SKITTER } from '../harness/targets.ts';
import type { Workload } from '../harness/workload.ts';
import { hordeAt } from '../reference/horde-game.ts';

const FASTEST = { [SKITTER]: 'skitter', PixiJS: 'pixi', Phaser: 'phaser' };
const EVERYONE = { ...FASTEST, Excalibur: 'excalibur', LittleJS: 'littlejs', KAPLAY: 'kaplay' };

export const LOOSE_TICK = 300;
export const PACKED_TICK = 1800;

type Contestants = Record<string, string>;

const row = (id: string, count: number, tick: number, times: number, usual: Contestants, all = usual): Workload => ({
  id: `whole-${id}`,
  title: `A whole game's frame, ${format(count)} enemies${tick === PACKED_TICK ? ' in a packed crowd' : ''}`,
  unit: 'ms',
  targets: [faster(times)],
  measure: (run) => measureHorde(run, run.all ? all : usual, hordeAt(run.size(count), tick)),
});

// At 20,000, one frame of LittleJS or KAPLAY takes many seconds.
export const wholeGame: Workload[] = [
  row('5k-loose', 5000, LOOSE_TICK, 7, EVERYONE),
  row('5k-packed', 5000, PACKED_TICK, 7, FASTEST, EVERYONE),
  row('20k-loose', 20_000, LOOSE_TICK, 7, FASTEST, { ...FASTEST, Excalibur: 'excalibur' }),
  row('20k-packed', 20_000, PACKED_TICK, 7, FASTEST),
  row('500', 500, LOOSE_TICK, 3, FASTEST, EVERYONE),
];
