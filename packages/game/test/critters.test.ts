import { createSimulation, entitiesAt, Kind, Position, Radius, Velocity } from '@skitter/engine';
import { Critter, critters } from '@skitter/game';
import { expect, test } from 'vitest';

const START = { pressed: ['start'] };
const cuesOf = (events) => events.filter(({ type }) => type === 'cue').map(({ sound }) => sound);
const kindsOf = (world, entities = world.query(Kind)) => entities.map((entity) => world.get(entity, Kind).value);

function beginRound({ world, step }) {
  step(START);
  while (world.state.mode === 'scatter') step();
}

/** A round in play, with its critters at rest in a row, 100 pixels apart. Odd ids are good. */
function lineUp() {
  const simulation = createSimulation(critters, { seed: 1 });
  beginRound(simulation);
  for (const critter of simulation.world.query(Kind)) {
    simulation.world.add(critter, Position({ x: critter * 100, y: 100 }), Velocity());
  }
  return simulation;
}
const at = (critter, more = {}) => ({ x: critter * 100, y: 100, ...more });

/** Waits for a critter of a kind with no other kind near it, and clicks it. */
function clickKind({ world, step }, kind) {
  for (;;) {
    const places = world.query(Kind).map((critter) => world.get(critter, Position));
    const place = places.find((spot) =>
      kindsOf(world, entitiesAt(world, { ...spot, radius: 1 })).every((near) => near === kind),
    );
    if (place) return step({ clicks: [place] });
    expect(step()).toEqual([]);
    expect(world.secondsInMode).toBeLessThan(60);
  }
}

test('three rounds are won and one is lost through input alone, with the right sounds', () => {
  const simulation = createSimulation(critters, { seed: 7 });
  const { world, step } = simulation;
  step();
  expect([world.state.mode, world.music, world.query()]).toEqual(['title', null, []]);
  for (const round of [1, 2, 3]) {
    beginRound(simulation);
    expect([world.state.round, world.state.tool, world.query(Kind).length]).toEqual([round, Critter.good, round * 10]);
    const startTick = world.tick;
    for (let left = round * 10; left > 0; left--) {
      expect(world.music).toBe('theme');
      const cues = cuesOf(clickKind(simulation, world.state.tool));
      expect(cues).toEqual([...(left % 2 ? ['spray', 'kill'] : ['net', 'catch']), ...(left === 1 ? ['roundWon'] : [])]);
    }
    const seconds = (world.tick - startTick) / 60;
    expect(world.events).toContainEqual({ type: 'roundWon', round, seconds });
    step();
    expect([world.state.mode, world.state.seconds, world.music]).toEqual(['won', seconds, null]);
  }
  beginRound(simulation);
  const events = clickKind(simulation, Critter.bad);
  expect(events).toContainEqual(expect.objectContaining({ type: 'gameLost', round: 4, tool: Critter.good }));
  expect([cuesOf(events), world.state.mode, world.music]).toEqual([['net', 'gameOver'], 'lost', null]);
  step(START);
  expect([world.state.round, world.query(Kind).length, world.music]).toEqual([1, 10, 'theme']);
});

test('a round starts in the middle with half of each kind, all moving', () => {
  for (let seed = 0; seed < 50; seed++) {
    const { world, step } = createSimulation(critters, { seed, capacity: 10 });
    step(START);
    expect(kindsOf(world).sort().join('')).toBe('0000011111');
    for (const critter of world.query(Kind)) {
      const { x, y } = world.get(critter, Velocity);
      expect([world.previous.x[critter], world.previous.y[critter], world.get(critter, Radius).value]).toEqual([
        640, 360, 32,
      ]);
      expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThanOrEqual(450);
      expect(Math.hypot(x, y)).toBeGreaterThan(59);
    }
  }
});

test('critters stay wholly on the field, and pass through each other', () => {
  const { world, step } = createSimulation(critters, { seed: 3 });
  step(START);
  const speeds = () => world.query(Kind).map((critter) => Object.values(world.get(critter, Velocity)).map(Math.abs));
  const before = speeds();
  const { x, y } = world.columns(Position);
  for (let tick = 0; tick < 1200; tick++) {
    step();
    expect(world.query(Kind).filter((id) => Math.abs(x[id] - 640) > 608 || Math.abs(y[id] - 360) > 328)).toEqual([]);
  }
  expect(speeds()).toEqual(before);
});

test('for the first second clicks do nothing, and then the clock starts', () => {
  const { world, step } = createSimulation(critters);
  step(START);
  for (let tick = 0; tick < 60; tick++) {
    expect(world.state.mode).toBe('scatter');
    expect(step({ clicks: [world.get(1, Position)] })).toEqual([]);
  }
  expect([world.state.mode, world.state.seconds]).toEqual(['playing', 0]);
  for (let tick = 0; tick < 30; tick++) step(START);
  expect([world.state.seconds, world.query(Kind).length]).toEqual([0.5, 10]);
});

test('a miss only sounds the tool, and other buttons do nothing', () => {
  const { world, step } = lineUp();
  expect(cuesOf(step({ clicks: [at(1, { y: 133 }), at(2, { button: 2 })] }))).toEqual(['net']);
  expect([world.state.mode, world.state.tool, world.query(Kind).length]).toEqual(['playing', Critter.good, 10]);
});

test('in a pile the topmost of the right kind is taken, and the game is lost only if all are wrong', () => {
  const { world, step } = lineUp();
  for (const critter of [3, 4]) world.teleport(critter, 100, 100);
  step({ clicks: [at(1)] });
  expect([entitiesAt(world, at(1)), world.state.tool]).toEqual([[1, 4], Critter.bad]);
  step({ clicks: [at(2), at(1)] });
  expect([entitiesAt(world, at(1)), world.state.mode]).toEqual([[4], 'playing']);
  expect(cuesOf(step({ clicks: [at(5), at(6)] }))).toEqual(['spray', 'gameOver']);
  expect(world.query(Kind)).toHaveLength(7);
});

test('two clicks on one critter in one tick take it once', () => {
  const { world, step } = lineUp();
  expect(cuesOf(step({ clicks: [at(1), at(1)] }))).toEqual(['net', 'catch', 'spray']);
  expect(world.state.mode).toBe('playing');
});

test('a hit is judged where the critter was drawn', () => {
  const { world, step } = lineUp();
  world.add(1, Velocity({ y: 12_000 }));
  step();
  expect(cuesOf(step({ clicks: [at(1, { y: 200 }), at(1, { y: 200, alpha: 0.5 })] }))).toEqual(['net', 'net', 'catch']);
});
