import { createSimulation, Kind, Position, Velocity } from '@skitter/engine';
import { checkOnline, checkRestore, record } from '@skitter/engine/testing';
import { Critter, crittersDuel } from '@skitter/game';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import match, { hunt } from './plays/duel.ts';

const { good, bad } = Critter;
const at = (place) => ({ x: 100 + 100 * place, y: 100 });
/** A frame in which each seat clicks at its list of places. */
const clicks = (...seats) => ({ players: seats.map((places) => ({ clicks: places.map(at) })) });
const figures = ({ players, state }, name) => players.map((player) => state.duellists[player][name]);
const wait = ({ step }, ticks) => Array.from({ length: ticks }, () => step());

/** Runs on to the next round, and swaps its critters for a row of these kinds at rest. */
function lineUp({ world, step }, kinds) {
  while (world.state.mode !== 'playing') step({ pressed: ['start'] });
  for (const [place, critter] of [...world.query(Kind)].entries()) {
    if (place < kinds.length) world.add(critter, Position(at(place)), Velocity(), Kind({ value: kinds[place] }));
    else world.despawn(critter);
  }
  step();
}

function duelOver(kinds, players = 2) {
  const simulation = createSimulation(crittersDuel, { seed: 1, players });
  lineUp(simulation, kinds);
  return simulation;
}

/** Plays a round of one butterfly for each list of the seats that hit it. */
function playRounds(rounds, players = 2) {
  const simulation = createSimulation(crittersDuel, { players });
  for (const winners of rounds) {
    expect(simulation.world.state.mode).not.toBe('over');
    lineUp(simulation, [good]);
    simulation.step(clicks(...simulation.world.players.map((player) => (winners.includes(player) ? [0] : []))));
  }
  return simulation;
}

test('any player can start the match, but not alone', () => {
  const { world, step } = createSimulation(crittersDuel, { seed: 1 });
  step({ players: [{ pressed: ['start'] }, { left: true }] });
  expect(world.state.mode).toBe('title');
  step({ players: [{}, {}, { joined: true, pressed: ['start'] }] });
  expect(world.state).toMatchObject({ mode: 'scatter', round: 1 });
});

test('more players get more critters, and clicks do nothing while they scatter', () => {
  const counts = [2, 4].map((players) => {
    const { world, step } = createSimulation(crittersDuel, { players });
    step({ pressed: ['start'] });
    expect(step({ clicks: [{ x: 640, y: 360 }] })).toEqual([]);
    return world.count(Kind);
  });
  expect(counts).toEqual([21, 37]);
});

test("a right hit scores one and swaps only that player's tool, and a miss is free", () => {
  const { world, step } = duelOver([good, bad, good]);
  const events = step(clicks([7], [0]));
  expect(events.filter(({ type }) => type === 'cue').map(({ sound }) => sound)).toEqual(['net', 'net', 'catch']);
  expect(figures(world, 'points')).toEqual([0, 1]);
  expect(figures(world, 'tool')).toEqual([good, bad]);
  expect(figures(world, 'stunnedUntilTick')).toEqual([0, 0]);
  expect(world.count(Kind)).toBe(2);
});

test('a wrong hit stuns that player for two seconds, and spares the critter', () => {
  const simulation = duelOver([bad, good, good, good]);
  const { world, step } = simulation;
  expect(step(clicks([0, 1]))).toContainEqual({ type: 'stunned', player: 0, ...at(0) });
  expect(world.count(Kind)).toBe(4);
  wait(simulation, 118);
  step(clicks([1], [2]));
  expect(figures(world, 'points')).toEqual([0, 1]);
  step(clicks([1]));
  expect(figures(world, 'points')).toEqual([1, 1]);
});

test('two who hit one critter on the same tick both score, and a double click counts once', () => {
  const { world, step } = duelOver([good, bad, good]);
  step(clicks([0, 0], [0]));
  expect(figures(world, 'points')).toEqual([1, 1]);
  expect(figures(world, 'stunnedUntilTick')).toEqual([0, 0]);
  expect(world.count(Kind)).toBe(2);
});

test('no seat is favoured: players who swap seats swap results', () => {
  const places = fc.array(fc.nat(7), { maxLength: 3 });
  const play = (ticks) => {
    const { world, step } = duelOver([good, bad, good, bad, good, bad, good], 3);
    for (const seats of ticks) step(clicks(...seats));
    return world.state.duellists.slice(0, 3);
  };
  const property = fc.property(fc.array(fc.tuple(places, places, places), { maxLength: 6 }), (ticks) => {
    expect(play(ticks.map(([a, b, c]) => [c, b, a])).reverse()).toEqual(play(ticks));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('the most points win when the field is clear, and the next round begins afresh by itself', () => {
  const simulation = duelOver([good, bad, good]);
  const { world, step } = simulation;
  step(clicks([2], [0, 1]));
  expect(world.state).toMatchObject({ mode: 'break', winners: [1] });
  wait(simulation, 240);
  expect(world.state).toMatchObject({ mode: 'scatter', round: 2 });
  expect(figures(world, 'roundsWon')).toEqual([0, 1]);
  expect(figures(world, 'points')).toEqual([0, 0]);
  expect(figures(world, 'tool')).toEqual([good, good]);
});

test('a round also ends when nobody has a target', () => {
  const { world, step } = duelOver([good, bad, bad]);
  step(clicks([0]));
  expect(world.state.mode).toBe('playing');
  step(clicks([1]));
  expect(world.state).toMatchObject({ mode: 'break', winners: [0] });
  expect(world.count(Kind)).toBe(1);
});

test('a player who has the only targets and does not hit them cannot stall the round', () => {
  const simulation = duelOver([good, good, good], 3);
  const { world, step } = simulation;
  wait(simulation, 600);
  step(clicks([0]));
  wait(simulation, 400);
  step(clicks([], [1]));
  wait(simulation, 479);
  expect(world.state.mode).toBe('playing');
  step();
  expect(world.state).toMatchObject({ mode: 'break', winners: [0, 1] });
});

test.each([
  ['three rounds in a row', [[1], [1], [1]], 2, 1],
  ['three rounds of five', [[0], [1], [0], [1], [0]], 2, 0],
  ['the most rounds of five among four players', [[0], [3], [1], [2], [3]], 4, 3],
  ['a deciding round after a shared lead', [[0], [1], [0, 1], [1], [0], [0, 1], [1]], 2, 1],
])('the match is won by %s', (_, rounds, players, winner) => {
  const { world, step } = playRounds(rounds, players);
  step({ pressed: ['start'] });
  expect(world.state).toMatchObject({ mode: 'over', winners: [winner], isWalkover: false });
});

test('one who joins mid-round plays at once, with nothing of the last player in that seat', () => {
  const simulation = playRounds([[1]]);
  const { world, step } = simulation;
  lineUp(simulation, [good, good, bad, good]);
  step(clicks([], [0, 1]));
  step({ players: [{}, { left: true, joined: true }, { joined: true }] });
  step(clicks([], [1], [3]));
  expect(figures(world, 'points')).toEqual([0, 1, 1]);
  expect(figures(world, 'roundsWon')).toEqual([0, 0, 0]);
});

test('one who leaves cannot win the round, and the last player left wins the match', () => {
  const { world, step } = duelOver([good, bad, good], 3);
  step(clicks([0, 1]));
  step({ players: [{ left: true }, {}, { clicks: [at(2)] }] });
  expect(world.state).toMatchObject({ mode: 'break', winners: [2] });
  step({ players: [{}, {}, { left: true }] });
  expect(world.state).toMatchObject({ mode: 'over', winners: [1], isWalkover: true });
});

test('a match that everybody leaves at once has no winner', () => {
  const { world, step } = duelOver([good]);
  step({ players: [{ left: true }, { left: true }] });
  expect(world.state).toMatchObject({ mode: 'over', winners: [] });
});

test('the scripted match has stuns, is played to its end, and survives a restore anywhere', () => {
  const { world, step } = createSimulation(crittersDuel, match);
  const events = record(crittersDuel, match).frames.flatMap((frame) => step(frame));
  expect(events.map(({ type }) => type)).toContain('stunned');
  expect(world.state).toMatchObject({ mode: 'over', isWalkover: false });
  checkRestore(crittersDuel, match);
});

test('four players see the same duel over a bad network', () => {
  const recording = checkOnline(crittersDuel, { seconds: 30, play: hunt });
  const { world, step } = createSimulation(crittersDuel, recording);
  for (const frame of recording.frames) step(frame);
  expect(world.players).toHaveLength(4);
  expect(world.state.round).toBeGreaterThan(1);
});
