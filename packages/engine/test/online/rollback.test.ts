import { defineGame, hash, Position, Radius } from '@skitter/engine';
import { decodeReplay, encodeReplay, makeReplay, verifyReplay } from '@skitter/engine/replay';
import { checkOnline } from '@skitter/engine/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countSounds, createParty, depthOf, placeOf, tag } from './party.ts';

const FIRE = { pressed: ['fire'], held: ['fire'] };
/** Six ticks of round trip, up to six of quiet batches, and a margin. */
const USUAL_DEPTH = 16;

function startPair(settings = {}, game = tag) {
  const party = createParty({ game });
  const pair = [party.arrive(settings), party.arrive(settings)];
  party.run(1);
  return { ...party, ann: pair[0], bob: pair[1] };
}

test("a player's own move shows on the next tick, and is never corrected", () => {
  const { ann, run, expectAgreement } = startPair({ roundTripMs: 150, jitterMs: 15 });
  const { corrections } = ann.client;
  const { tick } = ann.world;
  ann.holds = { held: ['right'] };
  run(2 / 60);
  expect(placeOf(ann, 0)).toBe(500 + 3 * (ann.world.tick - tick));
  run(3, (frame) => (ann.holds = { held: [frame % 20 < 10 ? 'left' : 'right'] }));
  expect(ann.client.corrections).toBe(corrections);
  expectAgreement();
});

test('a correction that arrives while the prediction window is full is still applied', () => {
  const { ann, bob, run, expectAgreement } = startPair();
  ann.line.stall(1500, 'down');
  bob.once = FIRE;
  run(1.4);
  expect([depthOf(ann), ann.world.state.shots[1]]).toEqual([30, 0]);
  run(1);
  expect(ann.world.state.shots[1]).toBe(1);
  expectAgreement();
});

test('a wrong guess on every tick at 300 ms brings no false desync, and no jump', () => {
  const { ann, bob, run, expectAgreement } = startPair({ roundTripMs: 300 });
  const { jumps } = ann;
  run(5, (frame) => (ann.holds = bob.holds = { pointer: { x: frame, y: 0 } }));
  expect(ann.client.corrections).toBeGreaterThan(120);
  expect(ann.jumps).toBe(jumps);
  expectAgreement();
});

test('an altered state is reported to all, and each can save the replay', () => {
  const { ann, bob, arrive, run, people } = startPair();
  arrive({ isSpectator: true });
  bob.world.state.luck = 777;
  run(2);
  expect(people.map(({ client }) => client.desyncTick > 0)).toEqual([true, true, true]);
  expect(makeReplay(tag, ann.client.recording).finish().result.tick).toBe(ann.client.confirmedTick);
});

test('prediction depths converge when a client starts ahead or its clock runs fast or slow', () => {
  const { arrive, run, people } = createParty();
  for (const clockRate of [1, 1.01, 0.99]) arrive({ clockRate });
  for (let tick = 0; tick < 5; tick++) people[0].runner.step();
  run(40);
  const depths = [0, 0, 0];
  run(2, () => {
    for (const [index, person] of people.entries()) depths[index] += depthOf(person) / 120;
  });
  // Left to their own clocks, they would be 48 ticks apart by now.
  expect(Math.max(...depths) - Math.min(...depths)).toBeLessThanOrEqual(3);
  expect(Math.max(...depths)).toBeLessThanOrEqual(USUAL_DEPTH);
});

test('one tap is one press, in a frame of several ticks and with a delay after it', () => {
  const { ann, bob, run, expectAgreement } = startPair();
  bob.framesApart = 4;
  bob.once = FIRE;
  run(0.4);
  ann.line.stall(400, 'down');
  run(2, () => expect(ann.world.state.shots[1]).toBeLessThanOrEqual(1));
  expect(expectAgreement().state.shots).toEqual([0, 1, 0]);
});

test.each([5, 45])('a client that is frozen for %i s catches up and regains control', (seconds) => {
  const { ann, bob, run, expectAgreement } = startPair();
  bob.holds = { held: ['right'] };
  run(0.5);
  bob.framesApart = Infinity;
  run(seconds);
  // A silent player lets go.
  expect(placeOf(ann, 1)).toBeLessThan(500 + 3 * 100);
  const place = placeOf(ann, 1);
  bob.framesApart = 1;
  run(2);
  expect(Math.abs(bob.world.tick - ann.world.tick)).toBeLessThanOrEqual(3);
  expect(placeOf(ann, 1)).toBeGreaterThan(place + 100);
  expectAgreement();
});

test('a stalled upload comes back as one press a tick, and does not slow the others', () => {
  const { ann, bob, run, expectAgreement } = startPair();
  bob.line.stall(2000, 'up');
  const { tick } = ann.world;
  run(1.9, (frame) => frame % 10 || Object.assign(bob, { once: FIRE }));
  run(2.1, () => expect(depthOf(ann)).toBeLessThanOrEqual(USUAL_DEPTH));
  expect(Math.abs(ann.world.tick - tick - 240)).toBeLessThanOrEqual(2);
  expect(new Set(ann.confirmedEvents.filter(({ type }) => type === 'fired').map((event) => event.tick)).size).toBe(12);
  expect(expectAgreement().state.shots[1]).toBe(12);
});

test.each([
  ['rolled back across', (frame) => ({ pointer: { x: frame, y: 0 } })],
  ['predicted rightly', () => ({})],
])('a sound that is %s plays once', (_, wiggle) => {
  const { ann, bob, run } = startPair();
  ann.once = FIRE;
  run(3, (frame) => (bob.holds = wiggle(frame)));
  for (const { events, confirmedEvents } of [ann, bob]) {
    expect([countSounds(events, 'bang'), countSounds(confirmedEvents, 'bang')]).toEqual([1, 1]);
    const ticks = events.filter(({ sound }) => sound === 'tick').map(({ tick }) => tick);
    expect(ticks.slice(-8)).toEqual(Array.from({ length: 8 }, (_, index) => ticks.at(-1) - 140 + 20 * index));
  }
});

test('a sound whose press arrives late, and moves to another tick, plays once', () => {
  const { ann, run } = startPair();
  ann.line.stall(200, 'up');
  ann.once = FIRE;
  run(2);
  expect(ann.client.corrections).toBeGreaterThan(1);
  expect(countSounds(ann.events, 'bang')).toBe(1);
});

test('a correction can add a sound and take back a change of music', () => {
  const { ann, bob, run } = startPair({ roundTripMs: 200 });
  ann.once = FIRE;
  run(26 / 60);
  bob.once = FIRE;
  const music = [];
  run(25 / 60, () => music.at(-1) === ann.world.music || music.push(ann.world.music));
  expect(music).toEqual(['calm', 'alarm', 'calm']);
  expect(countSounds(ann.events, 'bang')).toBe(2);
});

test.each([
  [20, 60],
  [180, 3600],
])(
  'a tab hidden for %i s, with a timer every %i frames, keeps its seat and catches up silently',
  (seconds, framesApart) => {
    const { ann, bob, run, expectAgreement } = startPair();
    Object.assign(bob, { framesApart, events: [], holds: { held: ['left'] } }).runner.hidden = true;
    run(seconds, (frame) => (ann.once = frame % 60 ? {} : FIRE));
    expect([bob.events, placeOf(ann, 1)]).toEqual([[], 500]);
    Object.assign(bob, { framesApart: 1, once: FIRE }).runner.hidden = false;
    run(2);
    expect(countSounds(bob.events, 'bang')).toBeLessThanOrEqual(2);
    expect([bob.client.seat, expectAgreement().state.shots[1]]).toEqual([1, 1]);
  },
);

test('a click hits what its player saw', () => {
  const fly = (world) => {
    world.columns(Position).x[1] = (world.tick * 20) % 1000;
    for (const { targets } of world.inputs[1].clicks) world.state.hits += targets.length;
  };
  const game = defineGame({
    ...tag,
    components: [Position, Radius],
    systems: [fly],
    setup: (world) => void world.spawn(Position({ y: 900 }), Radius({ value: 4 })),
  });
  const { bob, run, expectAgreement } = startPair({ roundTripMs: 200 }, game);
  run(1, (frame) => frame % 10 || Object.assign(bob, { once: { clicks: [bob.world.get(1, Position)] } }));
  run(1);
  expect(expectAgreement().state.hits).toBe(6);
});

test('a correction glides on screen, and leaves the state alone', () => {
  const { ann, bob, run } = startPair({ roundTripMs: 200 });
  bob.holds = { held: ['right'] };
  const [real, drawn] = [[], []];
  run(1.5, () => {
    const before = hash(ann.runner.simulation);
    real.push(placeOf(ann, 1));
    ann.runner.source.present(() => drawn.push(placeOf(ann, 1)));
    expect(hash(ann.runner.simulation)).toBe(before);
  });
  const longestStep = (places) => Math.max(...places.slice(1).map((x, index) => x - places[index]));
  expect(longestStep(drawn)).toBeLessThan(longestStep(real) / 3);
  expect(drawn.at(-1)).toBe(real.at(-1));
});

test('an error that only a guess leads to does not stop the game', () => {
  const fragile = ({ inputs, state }) => {
    state.hits = inputs[1].held.includes('left') ? state.hits + 1 : 0;
    if (state.hits > 20) throw new Error('Held for too long.');
  };
  const { ann, bob, run, expectAgreement } = startPair(
    { roundTripMs: 200 },
    defineGame({ ...tag, systems: [fragile] }),
  );
  run(2, (frame) => (bob.holds = frame < 15 ? { held: ['left'] } : {}));
  expect(ann.runner.failed).toBe(false);
  expectAgreement();
});

test('through delay, stalls, breaks, joins and leaves, all agree with the log and each press counts once', () => {
  const step = fc.record({
    what: fc.constantFrom(
      'fire',
      'fire',
      'fire',
      'steer',
      'stallUp',
      'stallDown',
      'cut',
      'cutSilently',
      'freeze',
      'join',
      'leave',
    ),
    who: fc.nat(),
    size: fc.integer({ min: 1, max: 2500 }),
    frames: fc.integer({ min: 3, max: 40 }),
  });
  fc.assert(
    fc.property(fc.nat(), fc.array(step, { minLength: 15, maxLength: 40 }), (seed, steps) => {
      const { people, join, arrive, run, expectAgreement } = createParty({ seed });
      arrive({ roundTripMs: seed % 300, jitterMs: seed % 50 });
      const said = [];
      for (const { what, who, size, frames } of steps) {
        const person = people[who % people.length];
        const { client, line } = person;
        const isPlaying = client.seat !== null && client.match > 0 && !client.ending && !person.isLeaving;
        if (what === 'fire' && isPlaying && !person.once.pressed) {
          said.push(`<${said.length}>`);
          person.once = { ...FIRE, commands: [{ type: 'say', text: said.at(-1) }] };
        }
        if (what === 'steer') person.holds = { held: [size % 2 ? 'left' : 'right'], pointer: { x: size, y: 0 } };
        if (what.startsWith('stall')) line.stall(size, what === 'stallUp' ? 'up' : 'down');
        if (what.startsWith('cut') && client.id) line.cut(what === 'cutSilently');
        if (what === 'freeze') person.waitedFrames = -size / 20;
        if (what === 'join' && people.length < 5) join({ roundTripMs: size / 8, jitterMs: size % 60 });
        // A player who leaves takes along what has not reached the relay, so only one who has said nothing leaves.
        if (what === 'leave' && person !== people[0] && !person.hasFired && client.phase === 'playing') client.leave();
        person.hasFired ||= what === 'fire';
        run(frames / 60);
      }
      run(12);
      const { state } = expectAgreement();
      expect((state.said.match(/<\d+>/g) ?? []).sort()).toEqual(said.sort());
      expect(state.shots[0] + state.shots[1] + state.shots[2]).toBe(said.length);
      expect(people.filter(({ client }) => client.ending && client.ending.reason !== 'left')).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

test('checkOnline passes an honest game, and gives a recording that verifies', () => {
  const replay = decodeReplay(encodeReplay(makeReplay(tag, checkOnline(tag, { seed: 4 })).finish()));
  expect(replay.frames.filter(({ players }) => players.some(({ joined }) => joined))).toHaveLength(2);
  expect(verifyReplay(tag, replay).finish().status).toBe('same');
});

test('checkOnline fails a game that keeps state outside the world', () => {
  let calls = 0;
  const leaky = defineGame({ ...tag, systems: [({ state }) => Object.assign(state, { luck: calls++ })] });
  expect(() => checkOnline(leaky, { seconds: 2 })).toThrow(/another state at tick \d+/);
});
