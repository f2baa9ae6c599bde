import { defineGame } from '@skitter/engine';
import { decodeReplay, encodeReplay, makeReplay, verifyReplay } from '@skitter/engine/replay';
import { checkOnline } from '@skitter/engine/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countSounds, createParty, depthOf, FIRE, placeOf, startPair, tag } from './party.ts';

/** Six ticks of round trip, up to six of quiet batches, and a margin. */
const USUAL_DEPTH = 16;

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
      arrive({ roundTripMs: seed % 300, jitterMs: seed % 50, tickMs: seed % 3 });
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
        if (what === 'join' && people.length < 5)
          join({ roundTripMs: size / 8, jitterMs: size % 60, tickMs: size % 3 });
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
