/// <reference types="node" />
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type Component,
  createSimulation,
  type InputFrame,
  Position,
  restore,
  type Simulation,
  snapshot,
  Touching,
  type World,
} from '@skitter/engine';
import { loadAtlas } from '@skitter/engine/atlas';
import { checkRestore, runUntil } from '@skitter/engine/testing';
import { loadTiledMap } from '@skitter/engine/tiled';
import { expect, test } from 'vitest';
import { Burr, definePlatformer, Hero, type Platformer, Pose } from '../src/game.ts';

const readText = (path: string) => readFile(join(import.meta.dirname, '../public', path), 'utf8');
const maps = await Promise.all(['meadow.tmx', 'cliffs.tmx'].map((path) => loadTiledMap(path, readText)));
const game = definePlatformer(maps);
const heroIn = <S extends Component['schema']>(world: World<Platformer>, component: Component<S>) =>
  world.get(world.query(Hero)[0], component);

/** What a player might do for a quarter of a second, as input frames. */
const move = (held: Platformer['action'][], pressed: Platformer['action'][] = []) =>
  Array.from({ length: 15 }, (_, tick) => ({ held, pressed: tick ? [] : pressed }));
const MOVES = [move([]), move(['down'], ['down']), move(['right', 'jump'], ['jump']), move(['right'])];

/** Searches, furthest right first, for input that reaches the flag of this level unhurt. Leaves the simulation there. */
function findWay(simulation: Simulation<Platformer>) {
  const { world } = simulation;
  const open = [{ saved: snapshot(simulation), frames: [] as InputFrame<Platformer>[], x: 0 }];
  const seen = new Set();
  while (open.length > 0) {
    const [{ saved, frames }] = open.sort((a, b) => a.x - b.x).splice(-1);
    for (const inputs of MOVES) {
      restore(simulation, saved);
      if (inputs.flatMap((input) => simulation.step(input)).some(({ type }) => type === 'hurt')) continue;
      if (world.state.mode === 'cleared') return [...frames, ...inputs];
      const { x, y } = heroIn(world, Position);
      // Waiting is worth a try only on the ground, and for no longer than a lift takes to come round.
      const phase = heroIn(world, Touching).bottom ? ((world.tick / 15) % 24) | 0 : 'air';
      const key = [x >> 4, y >> 4, phase, phase === 'air' && ((world.tick / 60) % 6) | 0].join();
      if (!seen.has(key))
        open.push({ saved: snapshot(simulation), frames: [...frames, ...inputs], x: x - frames.length / 4 });
      seen.add(key);
    }
  }
  throw new Error(`Level ${world.state.level + 1} cannot be finished.`);
}

test('both levels can be finished unhurt, and a jump then begins a new run', () => {
  const scout = createSimulation(game, { seed: 1 });
  const simulation = createSimulation(game, { seed: 1 });
  for (const level of [0, 1]) {
    expect(simulation.world.state).toMatchObject({ level, mode: 'playing' });
    restore(scout, snapshot(simulation));
    for (const input of findWay(scout)) simulation.step(input);
    expect(simulation.world.state.mode).toBe('cleared');
    runUntil(simulation, ({ state }) => state.mode !== 'cleared');
  }
  expect(simulation.world.state.mode).toBe('won');
  expect(simulation.world.state.acorns).toBeGreaterThan(0);
  simulation.step({ pressed: ['jump'] });
  expect(simulation.world.state).toMatchObject({ level: 0, acorns: 0, mode: 'playing' });
});

test.each([
  ['a pit', 0, { x: 1400, y: 560 }],
  ['a falling boulder', 1, { x: 1896, y: 460 }],
])('%s sends the hero back to the start', (_, level, { x, y }) => {
  const simulation = createSimulation(definePlatformer([maps[level]]));
  const { world } = simulation;
  world.teleport(world.query(Hero)[0], x, y);
  runUntil(simulation, ({ events }) => events.some(({ type }) => type === 'hurt'), { maxTicks: 100 });
  expect(heroIn(world, Position)).toEqual(world.state.start);
});

test.each([
  ['from above is stomped', 0, -60, 'stomped'],
  ['from the side hurts', 40, -6, 'hurt'],
])('a burr met %s', (_, dx, dy, outcome) => {
  const simulation = createSimulation(game);
  const { world } = simulation;
  const { x, y } = world.get(world.query(Burr)[0], Position);
  world.teleport(world.query(Hero)[0], x + dx, y + dy);
  expect(runUntil(simulation, ({ events }) => events.length, { maxTicks: 60 })[0].type).toBe(outcome);
});

test.each([0, 1])('burrs never walk off a ledge of level %i', (level) => {
  const simulation = createSimulation(definePlatformer([maps[level]]));
  const { world } = simulation;
  runUntil(simulation, ({ tick }) => tick === 30);
  const isOneInTheAir = () => world.query(Burr).some((burr) => !world.get(burr, Touching).bottom);
  runUntil(simulation, ({ tick }) => tick === 1500 || isOneInTheAir());
  expect(world.tick).toBe(1500);
});

test('the atlas has a tag for each pose', async () => {
  const { animations } = await loadAtlas('cast.json', readText);
  expect(Object.keys(animations).sort()).toEqual(Object.keys(Pose).sort());
});

test('a misspelt class in the map is named', () => {
  const objectLayers = [
    { ...maps[0].objectLayers[0], name: 'cast', objects: [{ ...maps[0].objects[0], kind: 'acron' }] },
  ];
  expect(() => createSimulation(definePlatformer([{ ...maps[0], objectLayers }]))).toThrow('has the class "acron"');
});

test('the rules can be replayed and rewound', () => checkRestore(game, { ticks: 300 }));
