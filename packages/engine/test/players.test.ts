import { readFileSync } from 'node:fs';
import { createSimulation, defineGame, hash, restore, snapshot, steering } from '@skitter/engine';
import { decodeReplay, encodeReplay, makeReplay, verifyReplay } from '@skitter/engine/replay';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const sofa = defineGame({
  id: 'sofa',
  size: { width: 100, height: 100 },
  players: { min: 2, max: 4 },
  modes: ['title', 'playing'],
  actions: ['left', 'right', 'again'],
  axes: ['lean'],
  state: () => ({ news: '', places: [0, 0, 0, 0] }),
  onJoin: (world, player) => {
    world.state.news += `+${player}`;
  },
  onLeave: (world, player) => {
    world.state.news += `-${player}`;
  },
  systems: [
    (world) => {
      for (const player of world.players) {
        const { pointer, clicks, pressed } = world.inputs[player];
        world.state.places[player] += steering(world, 'left', 'right', { axis: 'lean', player });
        world.state.places[player] += (pointer?.x ?? 0) + (clicks[0]?.y ?? 0);
        if (pressed.includes('again')) world.restart();
      }
    },
  ],
});

test('each player has an input, and the first is also world.input', () => {
  const simulation = createSimulation(sofa, { players: 3 });
  const { world } = simulation;
  simulation.step({ players: [{ held: ['left'] }, {}, { axes: { lean: 0.5 } }] });
  simulation.step({ held: ['left'] });
  expect(world.state).toMatchObject({ news: '+0+1+2', places: [-2, 0, 0.5, 0] });
  expect(world.input).toBe(world.inputs[0]);
  expect(world.inputs[3].held).toEqual([]);
});

test('joining and leaving are input, and the seats outlast a snapshot and a new run', () => {
  const simulation = createSimulation(sofa);
  simulation.step({ players: [{ joined: true }, { left: true }, { left: true }, { joined: true, held: ['right'] }] });
  expect(simulation.world.state).toMatchObject({ news: '+0+1-1+3', places: [0, 0, 0, 1] });
  const twin = createSimulation(sofa);
  restore(twin, snapshot(simulation));
  expect(twin.world.players).toEqual([0, 3]);
  twin.step({ pressed: ['again'] });
  expect([twin.world.state.news, twin.nextRun.players]).toEqual(['+0+3', [0, 3]]);
});

test.each([
  [{ players: [{}, {}, { held: ['left'] }] }, 'Player 2 has input but has not joined'],
  [{ players: [{}, {}, {}, {}, {}] }, 'from 0 to 4'],
  [{ held: ['left'], players: [{}] }, 'inside "players"'],
  [{ players: [{}, { held: ['up'] }] }, 'Unknown action'],
])('input that would be lost is refused, and changes nothing: %j', (frame, message) => {
  const simulation = createSimulation(sofa);
  const before = hash(simulation);
  expect(() => simulation.step(frame)).toThrow(message);
  expect(hash(simulation)).toBe(before);
});

test('a run cannot start with too few or too many players', () => {
  for (const players of [1, 5]) expect(() => createSimulation(sofa, { players })).toThrow('from 2 to 4');
});

test("a replay file holds every player's input", () => {
  const point = fc.record({ x: fc.integer(), y: fc.double({ noNaN: true, min: -1e12, max: 1e12 }) });
  const playing = fc.record(
    {
      joined: fc.constant(true),
      held: fc.subarray(['left', 'right']),
      axes: fc.record({ lean: fc.double({ min: -1, max: 1, noNaN: true }) }),
      pointer: point,
      clicks: fc.array(point, { maxLength: 2 }),
    },
    { requiredKeys: ['joined'] },
  );
  const players = fc.array(fc.oneof(playing, fc.constantFrom({}, { left: true })), { maxLength: 4 });
  fc.assert(
    fc.property(fc.array(fc.record({ players })), (frames) => {
      const replay = decodeReplay(encodeReplay(makeReplay(sofa, { players: [1, 2], frames }).finish()));
      expect(verifyReplay(sofa, replay).finish().status).toBe('same');
    }),
    { numRuns: 40 },
  );
});

test('a replay of format 2 opens and verifies', () => {
  const replay = decodeReplay(readFileSync(new URL('history/fixtures/version-2.replay', import.meta.url)));
  expect(replay).toMatchObject({ players: [0, 1], mode: 'playing', result: { state: { news: '+0+1+2-1' } } });
  expect(verifyReplay(sofa, replay).finish().status).toBe('same');
});
