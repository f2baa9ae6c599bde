import { defineGame } from '@skitter/engine';
import { makeReplay, verifyReplay } from '@skitter/engine/replay';
import { describe, expect, test } from 'vitest';
import { createParty, FIRE, tag } from './party.ts';

const duel = defineGame({ ...tag, players: { min: 2, max: 2 } });

/** A client whose messages pass through `alter` on their way up, and that can also send its own. */
function arriveRogue(party, alter = (data) => data) {
  const line = party.network.createLine();
  let link = { send(_data) {}, close() {} };
  const transport = (code, events) => {
    link = line.transport(code, events);
    return { close: link.close, send: (data) => link.send(alter(data)) };
  };
  return Object.assign(party.arrive({ transport }), { send: (data) => link.send(data) });
}

test('a match waits for enough players, and a spectator who came first follows it from the start', () => {
  const { arrive, expectAgreement } = createParty({ game: duel });
  const ann = arrive({ name: ' Ann\u202e ' });
  const watcher = arrive({ isSpectator: true, name: 'x'.repeat(500) });
  expect([ann.client.phase, ann.world.tick]).toEqual(['waiting', 0]);
  arrive({ name: '<b>Bob</b>', code: ` ${ann.client.code.toLowerCase().replace(/.../, '$&-')} ` });
  expect(ann.client.members.map(({ name, seat }) => [name, seat])).toEqual([
    ['Ann', 0],
    ['x'.repeat(24), null],
    ['<b>Bob</b>', 1],
  ]);
  expect(watcher.confirmedEvents[0]).toMatchObject({ sound: 'tick', tick: 20 });
  expectAgreement();
});

test('a player can leave as the match begins', () => {
  const { arrive, join, run, expectAgreement } = createParty({ game: duel });
  const ann = arrive({ roundTripMs: 0 });
  const bob = join({ roundTripMs: 0 });
  run(2, () => bob.client.match && bob.client.leave());
  expect(ann.world.players).toEqual([0]);
  expectAgreement([ann]);
});

test('all see a player leave on the same tick, and whoever was waiting gets the seat', () => {
  const { arrive, run, people, expectAgreement } = createParty();
  const [, bob, , watcher, waiter] = [{}, {}, {}, { isSpectator: true }, {}].map(arrive);
  expect(waiter.client.seat).toBeNull();
  bob.client.leave();
  run(1);
  waiter.once = FIRE;
  run(1);
  const { state } = expectAgreement();
  expect(state.news.slice(-2).join()).toMatch(/^1 left at \d+,1 joined at \d+$/);
  for (const person of people) if (person !== bob) expect(person.world.state.news).toEqual(state.news);
  expect([watcher.client.seat, waiter.client.seat, state.shots[1]]).toEqual([null, 1, 1]);
});

describe('a late joiner', () => {
  function startLongMatch() {
    let ticks = 0;
    const party = createParty();
    const counting = { rules: defineGame({ ...tag, systems: [...tag.systems, () => void ticks++] }), build: null };
    return { ...party, counting, ticksRun: () => ticks };
  }
  const wiggle = (person) => (frame) => (person.holds = { pointer: { x: frame % 500, y: 0 } });

  test('starts from a snapshot, hears nothing of the past, and later has the whole recording', () => {
    const { arrive, run, counting, ticksRun, expectAgreement } = startLongMatch();
    const ann = arrive();
    ann.once = FIRE;
    run(120, wiggle(ann));
    const bob = arrive(counting);
    expect(ticksRun()).toBeLessThan(2000);
    expect([...bob.events, ...bob.confirmedEvents].filter(({ type }) => type === 'fired')).toEqual([]);
    expect(bob.client.recording.frames.length).toBe(bob.client.confirmedTick);
    expectAgreement([bob]);
    expectAgreement();
  });

  test('plays the log instead if the snapshot is damaged', () => {
    const party = startLongMatch();
    arriveRogue(party, (data) => (typeof data === 'string' ? data : data.with(40, data[40] ^ 1)));
    party.run(60);
    party.arrive(party.counting);
    expect(party.ticksRun()).toBeGreaterThan(3600);
    party.expectAgreement();
  });
});

test('a token gets its seat back after a reload, even with nobody else in the room', () => {
  const { arrive, run, expectAgreement } = createParty();
  const ann = arrive();
  ann.once = FIRE;
  run(10);
  ann.client.disconnect();
  run(20);
  const again = arrive({ token: ann.client.token });
  again.once = FIRE;
  run(1);
  expect(expectAgreement().state).toMatchObject({ shots: [2, 0, 0], news: ['0 joined at 0'] });
});

test('a second tab with the same token takes over, and the first does not fight back', () => {
  const { arrive, run } = createParty();
  const first = arrive();
  const second = arrive({ token: first.client.token });
  run(10);
  expect([first.client.ending.reason, second.client.phase, second.client.seat]).toEqual(['replaced', 'playing', 0]);
});

test.each([
  ['a lost connection', 60, (person) => Object.assign(person, { framesApart: Infinity }).line.cut()],
  ['a closed page', 15, (person) => person.client.disconnect()],
])('after %s a seat waits for %i s, and an empty room ends', (_, seconds, go) => {
  const { arrive, run, network } = createParty();
  const [ann, bob] = [arrive(), arrive()];
  go(bob);
  run(seconds - 1);
  expect(ann.client.members.map(({ isConnected }) => isConnected)).toEqual([true, false]);
  run(3);
  expect(ann.world.players).toEqual([0]);
  ann.client.leave();
  run(1);
  expect(network.relay.health().rooms).toBe(0);
});

test('a player who has reloaded has the whole minute again', () => {
  const { arrive, run } = createParty();
  const [ann, bob] = [arrive(), arrive()];
  bob.client.disconnect();
  Object.assign(arrive({ token: bob.client.token }), { framesApart: Infinity }).line.cut();
  run(20);
  expect(ann.world.players).toEqual([0, 1]);
});

test('a socket that looks open and is dead is replaced, and no press is lost', () => {
  const { arrive, run, expectAgreement } = createParty();
  const [, bob] = [arrive(), arrive()];
  bob.line.cut(true);
  bob.once = FIRE;
  run(5);
  expect([bob.client.phase, expectAgreement().state.shots]).toEqual(['playing', [0, 1, 0]]);
});

test('a rematch begins when every player has asked, with a new seed', () => {
  const { arrive, run, people, expectAgreement } = createParty();
  const [ann, bob] = [arrive(), arrive(), arrive({ isSpectator: true })];
  ann.once = FIRE;
  ann.client.rematch();
  run(1);
  expect([ann.client.match, bob.client.members[0].wantsRematch]).toEqual([1, true]);
  bob.runner.restart();
  run(0.5);
  for (const person of people) person.hashes.clear();
  bob.once = FIRE;
  run(2);
  expect(ann.world.seed).not.toBe(1);
  expect(expectAgreement().state).toMatchObject({ shots: [0, 1, 0], news: ['0 joined at 0', '1 joined at 0'] });
});

test.each([
  ['is restarted', (network) => network.restartRelay()],
  ['shuts down', (network) => network.relay.close()],
])('when the relay %s, the room has ended and the replay can be saved', (_, stop) => {
  const { arrive, run, network } = createParty();
  const ann = arrive();
  stop(network);
  run(2);
  expect(ann.client.ending.message).toBe('The room has ended.');
  const replay = makeReplay(tag, ann.client.recording, { live: ann.runner.simulation }).finish();
  expect(replay.frames.length).toBeGreaterThan(60);
  expect(verifyReplay(tag, replay).finish().status).toBe('same');
});

test.each([
  ['other rules', { rules: defineGame({ ...tag, systems: [] }) }, /another version.*Reload/],
  ['other bundled code', { build: 'main-2.js' }, /another version.*Reload/],
  ['another version', { rules: defineGame({ ...tag, version: 2 }), build: null }, /another version.*Reload/],
  ['another game', { rules: defineGame({ ...tag, id: 'other' }) }, /another game/],
  ['a wrong code', { code: 'NOSUCH' }, /no room with that code/],
  ['an empty code', { code: '' }, /no room with that code/],
])('a client with %s is refused, and opens no room', (_, settings, message) => {
  const { arrive, network } = createParty();
  arrive();
  expect(arrive(settings).client.ending.message).toMatch(message);
  expect(network.relay.health()).toMatchObject({ rooms: 1, members: 1 });
});

test('rooms, members and the log each have a limit', () => {
  const { arrive, run } = createParty({ limits: { rooms: 1, members: 2, logBytesPerPlayer: 2000, ticks: 900 } });
  const [ann, bob, third, host] = [{}, {}, {}, { code: undefined }].map(arrive);
  expect([third, host].map(({ client }) => client.ending.reason)).toEqual(['full', 'busy']);
  run(3, (frame) => (bob.holds = { pointer: { x: frame, y: 0 } }));
  expect([ann.client.phase, bob.client.ending.reason]).toEqual(['playing', 'tooLong']);
  run(7);
  expect([ann.client.ending.reason, Math.ceil(ann.world.tick / 10) * 10]).toEqual(['tooLong', 900]);
});

test('an address that guesses codes is slowed, and others are not', () => {
  const { arrive, join, run, network } = createParty();
  const ann = arrive();
  const { transport } = network.createLine();
  const guesses = Array.from({ length: 30 }, (_, index) => join({ transport, code: `WRONG${index}` }));
  expect(arrive().client.phase).toBe('playing');
  run(4);
  expect(guesses.filter(({ client }) => client.ending.reason === 'noRoom').length).toBeLessThanOrEqual(8);
  expect(ann.client.members).toHaveLength(2);
});

describe('only its own connection suffers from', () => {
  const input = (frame, more = {}) => JSON.stringify({ type: 'input', match: 1, tick: 0, serial: 1, frame, ...more });

  test.each([
    ['text that is not JSON', ['{']],
    ['an unknown message', ['null']],
    ['bytes that nobody asked for', [new Uint8Array(8)]],
    ['an oversized message', [input({ commands: [{ type: 'say', text: 'a'.repeat(5000) }] })]],
    ['input for another seat', [input({ pressed: ['fire'] }, { seat: 0 })]],
    ['input for all seats', [input({ players: [{ pressed: ['fire'] }] })]],
    ['a forged join', [input({ joined: true })]],
    ['an infinite number', [input({ pointer: { x: 7, y: 7 } }).replace('7', '1e999')]],
    ['too many messages', Array(2000).fill('{"type":"rematch"}')],
  ])('%s', (_, messages) => {
    const party = createParty();
    const ann = party.arrive();
    const rogue = arriveRogue(party);
    for (const message of messages) rogue.send(message);
    party.run(2);
    expect([ann.client.phase, ann.client.match, rogue.client.ending.reason]).toEqual(['playing', 1, 'misbehaved']);
    expect(party.expectAgreement().state.shots).toEqual([0, 0, 0]);
  });

  test('input that the game refuses, which every client drops alike', () => {
    const party = createParty();
    const ann = party.arrive();
    const rogue = arriveRogue(party);
    rogue.framesApart = Infinity;
    const frames = [
      { pressed: ['fire', 'cheat'] },
      { commands: [{ type: 'say', text: 7 }], held: ['left'] },
      { commands: [{ type: 'constructor' }] },
      { pressed: Array(200).fill('fire') },
      { pointer: { x: 1e300, y: 0 } },
    ];
    for (const [index, frame] of frames.entries())
      rogue.send(input(frame, { serial: index + 1, tick: ann.world.tick + index }));
    party.run(2);
    const late = party.arrive();
    expect(party.expectAgreement([ann, late]).state).toMatchObject({ shots: [0, 0, 0], said: '', luck: 0 });
  });
});

test('a reader that stalls is sent no more than a cap, and gets the rest later', () => {
  const { arrive, run, expectAgreement } = createParty();
  const [ann, watcher] = [arrive(), arrive({ isSpectator: true })];
  watcher.line.stall(10_000, 'down');
  watcher.framesApart = Infinity;
  const before = watcher.line.bytes;
  run(9, () => (ann.holds = { held: Array(60).fill('right'), pressed: Array(60).fill('hush') }));
  expect(watcher.line.bytes - before).toBeLessThan(270 * 1024);
  ann.holds = {};
  run(2);
  watcher.framesApart = 1;
  run(3);
  expectAgreement();
});
