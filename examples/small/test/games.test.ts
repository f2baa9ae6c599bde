import { createSimulation, distance } from '@skitter/engine';
import { runUntil } from '@skitter/engine/testing';
import { expect, test } from 'vitest';
import * as bots from './bots.ts';
import { loadGame } from './examples.ts';

const { find, solve, tap } = bots;
const begin = (name, start) => createSimulation(loadGame(name), { seed: 1, capacity: 200, ...start });
const hasEnded = ({ state }) => ['over', 'lost', 'won'].includes(state.mode);
const click = (x, y) => ({ clicks: [{ x, y }] });

test.each([
  ['50-flappy.js', bots.flappy, ({ state }) => state.score === 20],
  ['51-pong.js', bots.pong, ({ state }) => state.mode === 'over' && state.scores[1] === 5],
  ['52-snake.js', bots.snake, ({ state }) => state.score === 10],
  ['53-runner.js', bots.runner, ({ state }) => state.metres > 600 && state.coins > 0],
  ['54-shooter.js', bots.shooter, ({ state }) => state.mode === 'won'],
  ['55-asteroids.js', bots.asteroids, ({ state }) => state.mode === 'won'],
  ['56-lander.js', bots.lander, ({ state }) => state.mode === 'won'],
  ['60-tower-defence.js', bots.towerDefence, ({ state }) => state.mode === 'won'],
])('a good player succeeds at %s, with sound', (name, play, hasSucceeded) => {
  const simulation = begin(name);
  const events = runUntil(simulation, (world) => hasSucceeded(world) || hasEnded(world), { play });
  expect(hasSucceeded(simulation.world), JSON.stringify(simulation.world.state)).toBe(true);
  expect(events).toContainEqual(expect.objectContaining({ type: 'cue' }));
});

test.each([
  ['50-flappy.js', tap('flap')],
  ['51-pong.js', tap('start')],
  ['52-snake.js', tap('up')],
  ['53-runner.js', tap('jump')],
  ['54-shooter.js', tap('fire')],
  ['55-asteroids.js', tap('fire')],
  ['56-lander.js', tap('thrust')],
  ['60-tower-defence.js', click(40, 440)],
])('%s ends badly for a player who does nothing, and then begins afresh', (name, start) => {
  const simulation = begin(name);
  const { world } = simulation;
  runUntil(simulation, ({ state }) => state.mode !== 'ready', { play: () => start });
  runUntil(simulation, () => hasEnded(world) && world.secondsInMode > 1);
  expect(world.state.mode).not.toBe('won');
  const { seed } = world;
  simulation.step(start);
  expect(hasEnded(world)).toBe(false);
  expect(world.seed).not.toBe(seed);
});

test('each room of the sokoban can be solved, is harder than the last, and leads to the next', () => {
  const [simulation, scout] = [begin('57-sokoban.js'), begin('57-sokoban.js')];
  const positionOf = ({ hero, crates, mode }) => ({ hero, crates, mode });
  const tryMove = (position, action) => {
    Object.assign(scout.world.state, position, { past: [] });
    scout.step(tap(action));
    return [action, positionOf(scout.world.state)];
  };
  const movesFrom = (position) => ['left', 'right', 'up', 'down'].map((action) => tryMove(position, action));
  const lengths = [0, 1, 2].map((room) => {
    expect(simulation.world.options.room).toBe(room);
    scout.restart({ options: { room } });
    const route = solve(positionOf(simulation.world.state), movesFrom, ({ mode }) => mode === 'won');
    for (const action of route) simulation.step(tap(action));
    expect(simulation.world.state.mode).toBe('won');
    simulation.step(tap('next'));
    return route.length;
  });
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
});

test('a push in the sokoban can be undone', () => {
  const simulation = begin('57-sokoban.js');
  const before = structuredClone(simulation.world.state);
  simulation.step(tap('right'));
  expect(simulation.world.state.crates).not.toEqual(before.crates);
  for (let undo = 0; undo < 2; undo++) simulation.step(tap('undo'));
  expect(simulation.world.state).toEqual(before);
});

test('the sliding puzzle is solved by clicks, and then mixed again', () => {
  const simulation = begin('58-sliding-puzzle.js');
  const { world } = simulation;
  const Tile = world.game.components.find(({ name }) => name === 'Tile');
  const board = Array(9).fill('_');
  for (const tile of world.query(Tile)) board[world.get(tile, Tile).slot] = world.get(tile, Tile).home;
  const cellOf = (slot) => ({ x: slot % 3, y: Math.floor(slot / 3) });
  const movesFrom = (tiles) =>
    [...board.keys()]
      .filter((slot) => distance(cellOf(slot), cellOf(tiles.indexOf('_'))) === 1)
      .map((slot) => [slot, tiles.replace(tiles[slot], '*').replace('_', tiles[slot]).replace('*', '_')]);
  for (const slot of solve(board.join(''), movesFrom, (tiles) => tiles === '01234567_')) {
    expect(world.state.mode).toBe('playing');
    simulation.step(click(280 + cellOf(slot).x * 120, 150 + cellOf(slot).y * 120));
    for (let tick = 0; tick < 12; tick++) simulation.step();
  }
  expect(world.state.mode).toBe('won');
  runUntil(simulation, ({ state }) => state.mode === 'playing', { play: () => tap('again'), maxTicks: 60 });
  expect(world.state.moves).toBe(0);
});

/** Walks the adventure's hero through some cells, until somebody speaks. A careful hero waits for the wasps to pass. */
function walk(simulation, cells, isCareful) {
  for (const [column, row] of cells) {
    const goal = { x: column * 60 + 30, y: row * 60 + 30 };
    const play = (world) => {
      const [hero] = find(world, 'Hero');
      const [x, y] = [goal.x - hero.x, goal.y - hero.y];
      const isAhead = (wasp) => (wasp.x - hero.x) * Math.sign(x) > 36 && Math.abs(wasp.x - hero.x) < 46;
      const isInTheWay = (wasp) => isAhead(wasp) && Math.abs(wasp.y - hero.y) < 110;
      if (isCareful && find(world, 'Wasp').some(isInTheWay)) return {};
      return { held: [Math.abs(x) > 4 ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down'] };
    };
    const isThere = (world) => world.state.mode === 'talking' || distance(find(world, 'Hero')[0], goal) < 6;
    runUntil(simulation, isThere, { play, maxTicks: 2000 });
  }
  return simulation.world.state.page;
}

test('the adventure is won by fetching the cat, and lost to a wasp', () => {
  const simulation = begin('59-adventure.js');
  const answer = (page) => simulation.step({ commands: [{ type: 'answer', page }] });
  const way = [
    [4, 4],
    [8, 4],
    [8, 2],
    [11, 2],
    [11, 4],
    [14, 4],
    [14, 2],
    [17, 2],
    [17, 4],
    [22, 4],
  ];
  expect(walk(simulation, [[3, 2]], true)).toBe('hello');
  answer('bye');
  expect(walk(simulation, [...way, [22, 2], [21, 2]], true)).toBe('cat');
  answer('bye');
  expect(walk(simulation, [...way.toReversed(), [3, 2]], true)).toBe('won');
  answer('restart');
  expect(find(simulation.world, 'Cat')).toHaveLength(1);
  walk(simulation, [[9, 4]], false);
  runUntil(simulation, ({ state }) => state.page === 'lost', { maxTicks: 600 });
});
