import { defineGame, hash, Position, Radius } from '@skitter/engine';
import { describe, expect, test } from 'vitest';
import { countSounds, depthOf, FIRE, placeOf, startPair, tag } from './party.ts';

const wiggle = (frame) => ({ pointer: { x: frame, y: 0 } });

describe.each([0, 1])('with ticks of %i ms', (tickMs) => {
  const start = (settings = {}, game = tag) => startPair({ tickMs, ...settings }, game);

  test("a player's own move shows on the next tick, and is never corrected", () => {
    const { ann, run, expectAgreement } = start({ roundTripMs: 150, jitterMs: 15 });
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
    const { ann, bob, run, expectAgreement } = start();
    ann.line.stall(1500, 'down');
    bob.once = FIRE;
    run(1.4);
    expect([depthOf(ann), ann.world.state.shots[1]]).toEqual([30, 0]);
    run(1);
    expect(ann.world.state.shots[1]).toBe(1);
    expectAgreement();
  });

  test('a wrong guess on every tick at 300 ms brings no false desync, and no jump', () => {
    const { ann, bob, run, expectAgreement } = start({ roundTripMs: 300 });
    const { jumps } = ann;
    run(5, (frame) => (ann.holds = bob.holds = wiggle(frame)));
    expect(ann.client.corrections).toBeGreaterThan(tickMs ? 30 : 120);
    expect(ann.jumps).toBe(jumps);
    expectAgreement();
  });

  test.each([
    ['rolled back across', wiggle],
    ['predicted rightly', () => ({})],
  ])('a sound that is %s plays once', (_, holds) => {
    const { ann, bob, run } = start();
    ann.once = FIRE;
    run(3, (frame) => (bob.holds = holds(frame)));
    for (const { events, confirmedEvents } of [ann, bob]) {
      expect([countSounds(events, 'bang'), countSounds(confirmedEvents, 'bang')]).toEqual([1, 1]);
      const ticks = events.filter(({ sound }) => sound === 'tick').map(({ tick }) => tick);
      expect(ticks.slice(-8)).toEqual(Array.from({ length: 8 }, (_, index) => ticks.at(-1) - 140 + 20 * index));
    }
  });

  test('a sound whose press arrives late, and moves to another tick, plays once', () => {
    const { ann, run } = start();
    ann.line.stall(200, 'up');
    ann.once = FIRE;
    run(2);
    expect(ann.client.corrections).toBeGreaterThan(1);
    expect(countSounds(ann.events, 'bang')).toBe(1);
  });

  test('a correction can add a sound and take back a change of music', () => {
    const { ann, bob, run } = start({ roundTripMs: 200 });
    ann.once = FIRE;
    run(26 / 60);
    bob.once = FIRE;
    const music = [];
    run(25 / 60, () => music.at(-1) === ann.world.music || music.push(ann.world.music));
    expect(music).toEqual(['calm', 'alarm', 'calm']);
    expect(countSounds(ann.events, 'bang')).toBe(2);
  });

  test('a click that arrives in time hits what its player saw between two ticks, and a late one misses', () => {
    const fly = (world) => {
      world.columns(Position).x[1] = world.tick * 20;
      for (const { targets } of world.inputs[1].clicks) world.state.hits += targets.length;
    };
    const setup = (world) => void world.spawn(Position({ y: 900 }), Radius({ value: 4 }));
    const game = defineGame({ ...tag, components: [Position, Radius], systems: [fly], setup });
    const { ann, bob, run, expectAgreement } = start({ roundTripMs: 200, jitterMs: 30 }, game);
    const clickSixTimes = (frame) => {
      ann.holds = bob.holds = wiggle(frame);
      const { x, y } = bob.world.get(1, Position);
      if (frame < 60 && frame % 10 === 0) bob.once = { clicks: [{ x: x - 10, y, alpha: 0.5 }] };
    };
    run(2, clickSixTimes);
    expect(expectAgreement().state.hits).toBe(6);
    bob.line.stall(1500, 'up');
    run(3, clickSixTimes);
    expect(expectAgreement().state.hits).toBe(6);
  });

  test('a correction glides on screen, and leaves the state alone', () => {
    const { ann, bob, run } = start({ roundTripMs: 200 });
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
    const { ann, bob, run, expectAgreement } = start({ roundTripMs: 200 }, defineGame({ ...tag, systems: [fragile] }));
    run(2, (frame) => (bob.holds = frame < 15 ? { held: ['left'] } : {}));
    expect(ann.runner.failed).toBe(false);
    expectAgreement();
  });
});

/** How many frames pass before Ann sees Bob's shot. */
function framesUntilSeen(tickMs, bobHolds = (_frame) => ({})) {
  const { ann, bob, run } = startPair({ roundTripMs: 150, tickMs });
  run(1, (frame) => (bob.holds = bobHolds(frame)));
  bob.once = FIRE;
  let frames = 0;
  run(1.5, (frame) => {
    bob.holds = bobHolds(frame);
    if (ann.world.state.shots[1] === 0) frames++;
  });
  return frames;
}

test('quick ticks are corrected within one frame', () => {
  const { ann, bob, run } = startPair({ roundTripMs: 150, tickMs: 0.1 });
  bob.once = FIRE;
  const busyFrames = [];
  run(1, () => ann.ticksThisFrame > 2 && busyFrames.push([ann.ticksThisFrame > 9, ann.world.state.shots[1]]));
  expect(busyFrames[0]).toEqual([true, 1]);
});

describe('when ticks are slow', () => {
  test('a frame runs only a few of them, and a move still shows on the next tick', () => {
    const { ann, bob, run, expectAgreement } = startPair({ roundTripMs: 150, tickMs: 1 });
    const { corrections } = ann.client;
    let [tick, place, step] = [ann.world.tick, placeOf(ann, 0), 0];
    run(4, (frame) => {
      expect(ann.ticksThisFrame).toBeLessThanOrEqual(7);
      expect(placeOf(ann, 0)).toBe(place + step * (ann.world.tick - tick));
      [tick, place, step] = [ann.world.tick, placeOf(ann, 0), frame % 14 < 7 ? 3 : -3];
      ann.holds = { held: [step > 0 ? 'right' : 'left'] };
      bob.holds = wiggle(frame);
    });
    expect(ann.client.corrections - corrections).toBeGreaterThan(20);
    expectAgreement();
  });

  test('a correction shows within 150 ms, or twice that behind another, however slow they are', () => {
    expect(framesUntilSeen(2.5) - framesUntilSeen(0)).toBeLessThanOrEqual(9);
    expect(framesUntilSeen(2.5, wiggle) - framesUntilSeen(0, wiggle)).toBeLessThanOrEqual(18);
  });

  test('nothing is confirmed before the world shows it', () => {
    const { ann, bob, run } = startPair({ roundTripMs: 150, tickMs: 1 });
    bob.once = FIRE;
    run(1, () => expect(countSounds(ann.confirmedEvents, 'bang')).toBe(ann.world.state.shots[1]));
    expect(ann.world.state.shots[1]).toBe(1);
  });

  test('a late press never shows twice', () => {
    for (let stallMs = 100; stallMs < 300; stallMs += 17) {
      const { ann, run } = startPair({ roundTripMs: 150, tickMs: 2.5 });
      ann.line.stall(stallMs, 'up');
      ann.once = FIRE;
      run(1, (frame) => {
        if (frame === 15) ann.line.stall(100, 'down');
        expect(ann.world.state.shots[0]).toBeLessThanOrEqual(1);
      });
    }
  });

  test("views jump in the frame that shows another player's restart", () => {
    const restart = (world) => world.inputs[1].pressed.length > 0 && world.restart({ seed: 99 });
    const { ann, bob, run } = startPair({ roundTripMs: 150, tickMs: 1 }, defineGame({ ...tag, systems: [restart] }));
    const { jumps } = ann;
    bob.once = FIRE;
    run(1, () => expect(ann.jumps > jumps).toBe(ann.world.seed === 99));
    expect(ann.world.seed).toBe(99);
  });

  test('a room that ends in the middle of a correction keeps all that was confirmed', () => {
    const [quick, slow] = [0, 2.5].map((tickMs) => {
      const { ann, bob, run, network } = startPair({ roundTripMs: 150, tickMs });
      run(1, (frame) => (bob.holds = wiggle(frame)));
      network.relay.close();
      run(1);
      expect(ann.client.recording.frames).toHaveLength(ann.world.tick);
      return ann.world.tick;
    });
    expect(slow).toBe(quick);
  });
});

test('pages of the log that come out of order leave the guesses unconfirmed until the gap is filled', () => {
  const { network, arrive, run, expectAgreement } = startPair();
  const line = network.createLine();
  let [isHolding, heard, held] = [false, undefined, []];
  const transport = (code, events) => {
    heard = events;
    return line.transport(code, { ...events, message: (data) => (isHolding ? held.push(data) : events.message(data)) });
  };
  const cat = arrive({ transport });
  run(1);
  isHolding = true;
  const { confirmedTick } = cat.client;
  cat.once = FIRE;
  run(1.5);
  const page = (afterTick, throughTick, entries) =>
    heard.message(JSON.stringify({ type: 'page', afterTick, throughTick, holding: [{}, {}, {}], entries }));
  const confirmations = held.filter((data) => data[0] === '[').map((data) => JSON.parse(data));
  const entries = confirmations.flatMap(([, ...each]) => each);
  const boundary = cat.world.tick - 1;
  page(boundary, confirmations.at(-1)[0], []);
  run(1 / 60);
  expect(cat.client.confirmedTick).toBe(confirmedTick);
  page(confirmedTick, boundary, entries);
  isHolding = false;
  run(2);
  expect(expectAgreement().state.shots).toEqual([0, 0, 1]);
});
