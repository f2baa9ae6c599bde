import { Box, createSimulation, Position } from '@skitter/engine';
import { runUntil } from '@skitter/engine/testing';
import { Bullet, DIFFICULTIES, dodger, Heal } from '@skitter/game';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chaser, createDodgingBot, survivals } from './dodger-bots.ts';

const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const typesOf = (events) => events.map(({ type }) => type);

function begin(difficulty = 'easy', seed = 1, titleTicks = 0) {
  const simulation = createSimulation(dodger, { seed });
  for (let tick = 0; tick < titleTicks; tick++) simulation.step();
  simulation.step({ pressed: [difficulty, 'start'] });
  runUntil(simulation, ({ state }) => state.mode === 'playing');
  return simulation;
}

/** A game with the player at 20, 10, and only the bullets and items that a test puts there. */
function arena(hearts = 3) {
  const { world, step } = begin();
  const kept = new Set([world.ref(world.state.player)]);
  const put = (...parts) => {
    const entity = world.spawn(...parts);
    kept.add(world.ref(entity));
    return entity;
  };
  world.state.hearts = hearts;
  return {
    world,
    bullet: (x, y, dx, dy = 0, side = 1) =>
      put(Position({ x, y }), Box({ width: side, height: side }), Bullet({ dx, dy })),
    heal: (x, y) => put(Position({ x, y }), Heal()),
    place: () => Object.values(world.get(world.state.player, Position)),
    turn(frame) {
      const events = step(frame);
      for (const entity of world.query()) if (!kept.has(world.ref(entity))) world.despawn(entity);
      return typesOf(events);
    },
  };
}

/** Plays with a player who cannot die, and calls back after each turn. */
function watch({ world, step }, turns, onTurn, play = () => ({})) {
  for (let turn = 0; turn < turns; turn++) {
    world.state.hearts = 3;
    onTurn(step(play(world)), world);
  }
}

test('1: the menu takes a difficulty, start counts down from 3, and start on the result returns to the menu', () => {
  const simulation = createSimulation(dodger, { seed: 1 });
  const { world, step } = simulation;
  for (const [action, difficulty] of [
    ['hard', 'hard'],
    ['right', 'hard'],
    ['easy', 'easy'],
    ['right', 'medium'],
  ]) {
    step({ pressed: [action] });
    expect(world.state).toMatchObject({ mode: 'title', difficulty });
  }
  const events = step({ pressed: ['start'] });
  const startTick = world.tick;
  const play = () => ({ pressed: ['hard', 'up'] });
  const counts = [...events, ...runUntil(simulation, ({ state }) => state.mode === 'playing', { play })];
  expect(counts.filter(({ type }) => type === 'counted').map(({ left }) => left)).toEqual([3, 2, 1, 0]);
  expect([world.tick - startTick, world.query().length]).toEqual([30, 1]);
  runUntil(simulation, ({ state }) => state.mode === 'over');
  step({ pressed: ['start'] });
  expect(world.state).toMatchObject({ mode: 'title', difficulty: 'medium', hearts: 3, seconds: 0 });
  expect(world.query()).toHaveLength(1);
  expect(() => createSimulation(dodger, { options: { difficulty: 'silly' } })).toThrow('difficulty must be easy or');
});

test('2: a held key moves one cell per turn, as far as the edge, and drawing can glide', () => {
  const { world, turn, place } = arena();
  turn({ pressed: ['right'], held: ['right'] });
  expect([world.previous.x[world.state.player], ...place()]).toEqual([20, 21, 10]);
  for (let i = 0; i < 4; i++) turn({ held: ['up', 'left'] });
  expect(place()).toEqual([19, 8]);
  for (let i = 0; i < 60; i++) turn({ held: ['up', 'left'] });
  expect(place()).toEqual([0, 0]);
  for (let i = 0; i < 60; i++) turn({ pressed: i % 2 ? ['down'] : [], held: ['down', 'right'] });
  for (let i = 0; i < 30; i++) turn({ held: ['down', 'right'] });
  expect(place()).toEqual([39, 19]);
});

test('2: no tap is lost, however many fall between two turns', () => {
  const taps = fc.array(fc.constantFrom(...Object.keys(WAYS)), { maxLength: 3 });
  fc.assert(
    fc.property(fc.array(taps, { maxLength: 3 }), (turns) => {
      const { turn, place } = arena();
      let [x, y] = place();
      for (const pressed of [...turns, ...Array(9).fill([])]) {
        turn({ pressed });
        expect(Math.abs(place()[0] - x) + Math.abs(place()[1] - y)).toBeLessThanOrEqual(1);
        [x, y] = place();
      }
      expect(place()).toEqual(
        [20, 10].map((from, axis) => turns.flat().reduce((sum, way) => sum + WAYS[way][axis], from)),
      );
    }),
    { numRuns: 40 },
  );
});

test('3: bullets cost one heart a turn at most, and the last heart ends the game', () => {
  expect(begin().world.state.hearts).toBe(3);
  const { world, bullet, turn } = arena(2);
  bullet(19, 10, 1);
  bullet(20, 9, 0, 1);
  bullet(13, 10, 1);
  turn();
  expect(world.state).toMatchObject({ hearts: 1, mode: 'playing' });
  for (let i = 0; i < 6; i++) turn();
  expect(world.state).toMatchObject({ hearts: 0, mode: 'over' });
});

test.each([
  ['swapping cells with a bullet', 'right', 21, -1, 2],
  ['stepping aside in time', 'up', 21, -1, 3],
  ['following a bullet', 'right', 21, 1, 3],
])('3, 7: %s', (_, way, x, dx, hearts) => {
  const { world, bullet, turn } = arena();
  bullet(x, 10, dx);
  turn({ pressed: [way] });
  expect(world.state.hearts).toBe(hearts);
});

test('4: under steady fire, five safe turns follow each hit', () => {
  const { world, bullet, turn } = arena();
  for (let x = 19; x > 10; x--) bullet(x, 10, 1);
  const history = Array.from({ length: 7 }, () => turn() && `${world.state.hearts}:${world.state.safeTurns}`);
  expect(history).toEqual(['2:5', '2:4', '2:3', '2:2', '2:1', '2:0', '1:5']);
});

test('5: a bullet hits with all of its square, and no more', () => {
  for (let side = 1; side <= 5; side++) {
    for (let top = 10 - side; top <= 11; top++) {
      const { bullet, turn } = arena();
      bullet(19 - (side - 1) / 2, top + (side - 1) / 2, 1, 0, side);
      expect(turn().includes('playerHit')).toBe(top > 10 - side && top <= 10);
    }
  }
});

test('5: bullets warn from outside, enter by every side, fly straight, and go once wholly outside', () => {
  const paths = new Map();
  watch(begin('hard'), 600, (_, world) => {
    for (const bullet of world.query(Bullet)) {
      const step = { ...world.get(bullet, Position), side: world.get(bullet, Box).width, tick: world.tick };
      paths.set(world.ref(bullet), [...(paths.get(world.ref(bullet)) ?? []), step]);
    }
  });
  const isInside = ({ x, y, side }) => Math.abs(x - 19.5) < 19.5 + side / 2 && Math.abs(y - 9.5) < 9.5 + side / 2;
  const kinds = new Set();
  for (const path of [...paths.values()].filter(([{ tick }]) => tick < 550)) {
    const [first, last] = [path[0], path.at(-1)];
    const [dx, dy] = [path[6].x - first.x, path[6].y - first.y];
    for (const [at, step] of path.entries()) {
      const moves = Math.max(0, at - 5);
      expect([step.x, step.y, isInside(step)]).toEqual([first.x + dx * moves, first.y + dy * moves, moves > 0]);
    }
    expect(isInside({ ...last, x: last.x + dx, y: last.y + dy })).toBe(false);
    kinds.add(`way ${dx} ${dy}`).add(`side ${first.side}`);
  }
  expect(kinds.size).toBe(8 + 5);
});

test('6: items appear about every 8 s on free cells, two at most', () => {
  let count = 0;
  watch(begin(), 8000, (events, world) => {
    const appeared = events.find(({ type }) => type === 'healAppeared');
    if (!appeared) return;
    count++;
    const places = world.query(Heal).map((heal) => world.get(heal, Position));
    expect(places).toContainEqual({ x: appeared.x, y: appeared.y });
    for (const heal of world.query(Heal)) world.despawn(heal);
  });
  expect(count).toBeGreaterThan(75);
  expect(count).toBeLessThan(125);

  const { heal, turn } = arena();
  heal(1, 1);
  heal(2, 1);
  expect(Array.from({ length: 600 }, () => turn()).flat()).not.toContain('healAppeared');
});

test('6: an item adds a heart, up to 9, and a bullet destroys it', () => {
  const { world, heal, bullet, turn } = arena(8);
  for (const x of [21, 22]) {
    heal(x, 10);
    expect(turn({ pressed: ['right'] })).toContain('playerHealed');
    expect(world.state.hearts).toBe(9);
  }
  heal(5, 5);
  bullet(4, 5, 1);
  expect(turn()).toContain('healDestroyed');
  expect(world.query(Heal)).toHaveLength(0);
});

test.each([
  [1, 0, 'over'],
  [2, 2, 'playing'],
])('7: a bullet and an item together take %i hearts to %i', (before, hearts, mode) => {
  const { world, heal, bullet, turn } = arena(before);
  heal(21, 10);
  bullet(21, 9, 0, 1);
  turn({ pressed: ['right'] });
  expect(world.state).toMatchObject({ hearts, mode });
});

test('8: the score is whole seconds, and stops at death', () => {
  const { world, bullet, turn } = arena(1);
  for (let i = 0; i < 28; i++) turn();
  bullet(19, 10, 1);
  for (let i = 0; i < 20; i++) turn();
  expect(world.state).toMatchObject({ mode: 'over', seconds: 2 });
});

test.each(DIFFICULTIES)('9: on %s, bullets grow more frequent', (difficulty) => {
  const simulation = begin(difficulty);
  const [early, , late] = [0, 1, 2].map(() => {
    let count = 0;
    watch(simulation, 200, (events) => {
      count += typesOf(events).includes('bulletWarned');
    });
    return count;
  });
  expect(late).toBeGreaterThan(early * 1.2);
});

test.each(DIFFICULTIES)(
  '9: on %s, chasing items usually kills within a minute, and dodging lasts several times as long',
  (difficulty) => {
    const chasing = survivals(chaser, difficulty, 9);
    expect(chasing[6]).toBeLessThan(60);
    expect(survivals(createDodgingBot(), difficulty, 3)[1]).toBeGreaterThan(3 * chasing[4]);
  },
);

test('a seed gives the same bullets however long the menu was shown, and wherever the player goes', () => {
  const bulletsOf = (simulation, play) => {
    watch(simulation, 600, () => {}, play);
    const { query, get } = simulation.world;
    return query(Bullet)
      .map((bullet) => JSON.stringify(get(bullet, Position)))
      .sort();
  };
  expect(bulletsOf(begin('easy', 4, 13), chaser)).toEqual(bulletsOf(begin('easy', 4)));
  expect(bulletsOf(begin('easy', 5))).not.toEqual(bulletsOf(begin('easy', 4)));
});
