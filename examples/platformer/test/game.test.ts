import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createSimulation, Position, Touching } from '@skitter/engine';
import { loadAtlas } from '@skitter/engine/atlas';
import { checkRestore, runUntil } from '@skitter/engine/testing';
import { loadTiledMap } from '@skitter/engine/tiled';
import { expect, test } from 'vitest';
import { Burr, definePlatformer, Hero, Pose } from '../src/game.ts';

const readText = (path) => readFile(join(import.meta.dirname, '../public', path), 'utf8');
const map = await loadTiledMap('level.tmx', readText);
const game = definePlatformer(map);
const heroIn = (world, component) => world.get(world.query(Hero)[0], component);

/** Runs right, and jumps at ledges, walls and burrs. */
function runner(world) {
  const { x, y } = heroIn(world, Position);
  const { tiles, columns } = map.tileLayers.find(({ name }) => name === 'ground');
  const isSolid = (dx, dy) => tiles[Math.floor((y + dy) / 48) * columns + Math.floor((x + dx) / 48)];
  const burrs = world.query(Burr).map((burr) => world.get(burr, Position).x - x);
  const jumps = !isSolid(0, 48) || isSolid(40, 0) || burrs.some((gap) => gap > 0 && gap < 70);
  return { held: ['right'], pressed: jumps && heroIn(world, Touching).bottom ? ['jump'] : [] };
}

test('the level can be finished', () => {
  const simulation = createSimulation(game);
  runUntil(simulation, ({ state }) => state.mode === 'won', { play: runner, maxTicks: 6000 });
  expect(simulation.world.state.acorns).toBeGreaterThan(0);
});

test('a pit sends the hero back to the start', () => {
  const simulation = createSimulation(game);
  const isHurt = ({ events }) => events.some(({ type }) => type === 'hurt');
  runUntil(simulation, isHurt, { play: () => ({ held: ['right'] }), maxTicks: 300 });
  expect(heroIn(simulation.world, Position)).toEqual({ x: 120, y: 460 });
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

test('burrs never walk off a ledge', () => {
  const simulation = createSimulation(game);
  const heights = () => simulation.world.query(Burr).map((burr) => simulation.world.get(burr, Position).y);
  const before = heights();
  runUntil(simulation, ({ tick }) => tick === 1500);
  expect(heights()).toEqual(before);
});

test('the atlas has a tag for each pose', async () => {
  const { animations } = await loadAtlas('cast.json', readText);
  expect(Object.keys(animations).sort()).toEqual(Object.keys(Pose).sort());
});

test('a misspelt class in the map is named', () => {
  const objects = [{ ...map.objects[0], kind: 'acron' }];
  expect(() => createSimulation(definePlatformer({ ...map, objects }))).toThrow('has the class "acron"');
});

test('the rules can be replayed and rewound', () => checkRestore(game, { ticks: 300, play: runner }));
