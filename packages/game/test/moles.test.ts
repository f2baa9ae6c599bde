import { createSimulation, Position } from '@skitter/engine';
import { runUntil } from '@skitter/engine/testing';
import { Hole, layOutHoles, Mole, molePrize, moles } from '@skitter/game';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const FENCE = { x: 20, y: 20 };
const isOver = ({ state }) => state.mode === 'over';
const placesOf = (world, component) => world.query(component).map((entity) => world.get(entity, Position));
const whackAll = (world) => ({ clicks: placesOf(world, Mole) });

function begin(options = {}, seed = 1, titleTicks = 0) {
  const simulation = createSimulation(moles, { seed, options });
  for (let tick = 0; tick < titleTicks; tick++) simulation.step();
  simulation.step({ pressed: ['start'] });
  return simulation;
}

function untilMoles(simulation, count = 1) {
  runUntil(simulation, (world) => world.query(Mole).length === count);
  return placesOf(simulation.world, Mole);
}

test('1: nine holes make a 3x3 grid, and a short last row is centred', () => {
  const places = placesOf(begin().world, Hole);
  expect(places).toHaveLength(9);
  expect(new Set(places.map(({ x }) => x)).size).toBe(3);
  expect(new Set(places.map(({ y }) => y)).size).toBe(3);
  const seven = placesOf(begin({ holes: 7 }).world, Hole);
  expect(seven[6].x).toBe(seven[1].x);
});

test('1: any number of holes lies on the lawn, without overlaps, in centred rows', () => {
  for (let holes = 1; holes <= 36; holes++) {
    const places = placesOf(begin({ holes }).world, Hole);
    const { size } = layOutHoles(holes);
    expect(places).toHaveLength(holes);
    for (const { x, y } of places) {
      const row = places.filter((other) => other.y === y);
      expect((row[0].x + row.at(-1).x) / 2).toBeCloseTo(640);
      expect(Math.abs(x - 640) + size / 2).toBeLessThanOrEqual(510);
      expect(Math.abs(y - 400) + size / 2).toBeLessThanOrEqual(300);
      expect(places.filter((other) => Math.hypot(other.x - x, other.y - y) < size)).toHaveLength(1);
    }
  }
});

test.each([{ holes: 0 }, { holes: 37 }, { holes: 2.5 }, { seconds: 45 }])('1, 2: %o is refused', (options) => {
  expect(() => begin(options)).toThrow(`${Object.keys(options)[0]} must be`);
});

test.each([30, 60])('2: a game lasts %i seconds, and then nothing counts', (seconds) => {
  const simulation = begin(seconds === 30 ? {} : { seconds });
  const { world, step } = simulation;
  const events = runUntil(simulation, isOver);
  expect(world.tick - 1).toBe(seconds * 60);
  expect(events.filter(({ sound }) => sound === 'tick')).toHaveLength(5);
  for (let tick = 0; tick < 120; tick++) expect(step({ clicks: [FENCE, ...placesOf(world, Mole)] })).toEqual([]);
  expect(world.state).toMatchObject({ secondsLeft: 0, hits: 0, misses: 0 });
  expect(world.query(Mole)).toHaveLength(0);
});

test.each([1, 2, 9])('3: moles use all of %i holes, several at once, but never two in one', (holes) => {
  const { world, step } = begin({ holes });
  const used = new Set();
  let most = 0;
  while (!isOver(world)) {
    step();
    const places = placesOf(world, Mole).map(({ x, y }) => `${x} ${y}`);
    expect(new Set(places).size).toBe(places.length);
    for (const place of places) used.add(place);
    most = Math.max(most, places.length);
  }
  expect([used.size, most]).toEqual([holes, Math.min(holes, 2)]);
});

test('3: a seed gives the same moles however long the title was shown, and however well one plays', () => {
  const pops = (simulation, play) => runUntil(simulation, isOver, { play }).filter(({ type }) => type === 'molePopped');
  expect(pops(begin({}, 5, 77), whackAll)).toEqual(pops(begin({}, 5)));
  expect(pops(begin({}, 6))).not.toEqual(pops(begin({}, 5)));
});

test('4: a mole scores once, stays whacked for 300 ms, and takes further clicks without a miss', () => {
  const simulation = begin();
  const { world, step } = simulation;
  const [place] = untilMoles(simulation);
  step({ clicks: [place, place] });
  expect(world.get(world.query(Mole)[0], Mole).isWhacked).toBe(1);
  const whackTick = world.tick;
  runUntil(simulation, () => world.query(Mole).length === 0, { play: whackAll });
  expect(world.tick - whackTick).toBe(18);
  expect(world.state).toMatchObject({ score: 1, hits: 1, misses: 0 });
});

test.each([30, 60])(
  '5: over %i seconds, stays fall evenly from 1200 to 600 ms, and gaps from 800 to 400',
  (seconds) => {
    const { world, step } = begin({ seconds });
    const ticks = [];
    while (!isOver(world)) {
      step();
      const risen = world.query(Mole).map((mole) => world.get(mole, Mole));
      ticks.push(...risen.filter(({ upTick }) => upTick === world.tick));
    }
    expect(ticks.length).toBeGreaterThan(seconds * 1.6);
    for (const [at, { upTick, goneTick }] of ticks.slice(0, -1).entries()) {
      const share = 1 - (upTick - 1) / 60 / seconds / 2;
      expect(Math.abs(goneTick - upTick - 72 * share)).toBeLessThan(0.51);
      expect(Math.abs(ticks[at + 1].upTick - upTick - 48 * share)).toBeLessThan(0.51);
    }
  },
);

test('6, 7: a miss costs 1 down to 0, an escape costs nothing, and the high score holds the peak', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('hit', 'miss', 'escape'), { maxLength: 14 }), (moves) => {
      const simulation = begin();
      const expected = { score: 0, highScore: 0, hits: 0, misses: 0 };
      for (const move of moves) {
        const awaited = move === 'escape' ? 'moleEscaped' : 'molePopped';
        const event = runUntil(simulation, ({ events }) => events.some(({ type }) => type === awaited));
        const place = event.findLast(({ type }) => type === awaited);
        simulation.step({ clicks: { hit: [place], miss: [FENCE], escape: [{ ...FENCE, button: 2 }] }[move] });
        if (move === 'hit') expected.hits++;
        if (move === 'miss') expected.misses++;
        expected.score = Math.max(0, expected.score + { hit: 1, miss: -1, escape: 0 }[move]);
        expected.highScore = Math.max(expected.highScore, expected.score);
        expect(simulation.world.state).toMatchObject(expected);
      }
    }),
    { numRuns: 25 },
  );
});

test.each([{ holes: 1 }, {}, { holes: 36, seconds: 60 }])(
  '8: prizes grow with the score, up to the last, in %o',
  (options) => {
    const simulation = begin(options);
    runUntil(simulation, isOver, { play: whackAll });
    const { state } = simulation.world;
    const prizes = Array.from({ length: state.score + 1 }, (_, score) => molePrize({ ...state, score }));
    expect(prizes).toEqual(prizes.toSorted());
    expect([...new Set(prizes)]).toEqual([0, 1, 2, 3, 4]);
  },
);

test('9: two fingers whack two moles on one tick', () => {
  const simulation = begin();
  simulation.step({ clicks: untilMoles(simulation, 2) });
  expect(simulation.world.state.score).toBe(2);
});

test('9: the number pad lies like the 3x3 grid, and does nothing on other grids', () => {
  const simulation = begin();
  const keyAt = ({ x, y }) => `pad${5 + Math.sign(x - 640) - 3 * Math.sign(y - 400)}`;
  simulation.step({ pressed: ['pad5'] });
  runUntil(simulation, isOver, { play: (world) => ({ pressed: placesOf(world, Mole).map(keyAt) }) });
  const { hits, misses, moles: all } = simulation.world.state;
  expect([hits, misses]).toEqual([all, 1]);
  expect(begin({ holes: 10 }).step({ pressed: ['pad5'] })).toEqual([]);
});

test('playing again starts from nothing', () => {
  const simulation = begin();
  runUntil(simulation, isOver, { play: whackAll });
  simulation.step({ pressed: ['start'] });
  expect(simulation.world.state).toMatchObject({ mode: 'playing', score: 0, highScore: 0, hits: 0, secondsLeft: 30 });
});

test('playing again at once leaves no mole up and no hole taken', () => {
  for (const holes of [1, 9]) {
    const simulation = begin({ holes });
    const { world } = simulation;
    runUntil(simulation, isOver);
    simulation.step({ pressed: ['start'] });
    expect(placesOf(world, Mole)).toEqual([]);
    expect(world.query(Hole).filter((hole) => !world.due(world.get(hole, Hole).freeTick))).toEqual([]);
  }
});
