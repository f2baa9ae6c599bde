// A small game, and people who play it through a simulated network.
import { createRunner, createSimulation, defineGame, hash, Position, steering } from '@skitter/engine';
import { joinRoom } from '@skitter/engine/online';
import { createNetwork } from '@skitter/engine/testing';
import { expect } from 'vitest';

export const tag = defineGame({
  id: 'tag',
  size: { width: 1000, height: 1000 },
  capacity: 20,
  players: { min: 1, max: 3 },
  components: [Position],
  actions: ['left', 'right', 'fire', 'hush'],
  sounds: ['bang', 'tick', 'calm', 'alarm'],
  commands: { say: { text: '' } },
  events: { fired: { player: 0 } },
  state: () => ({ heroes: [0, 0, 0], shots: [0, 0, 0], hits: 0, luck: 0, news: [], alarmTick: 0, said: '' }),
  onJoin(world, player) {
    world.state.heroes[player] = world.ref(world.spawn(Position({ x: 500, y: 100 * player })));
    world.state.news.push(`${player} joined at ${world.tick}`);
  },
  onLeave(world, player) {
    world.despawn(world.deref(world.state.heroes[player]));
    world.state.news.push(`${player} left at ${world.tick}`);
  },
  systems: [
    function play(world) {
      const { state } = world;
      for (const player of world.players) {
        const { pressed, commands, pointer } = world.inputs[player];
        world.columns(Position).x[world.deref(state.heroes[player])] +=
          3 * steering(world, 'left', 'right', { player });
        state.luck = (state.luck + (pointer?.x ?? 0)) % 1000;
        for (const { text } of commands) state.said += text;
        if (pressed.includes('hush')) state.alarmTick = 0;
        if (!pressed.includes('fire')) continue;
        state.shots[player]++;
        state.luck += world.random.int(0, 9);
        state.alarmTick = world.tick + 30;
        world.emit('fired', { player });
        world.play('bang');
      }
      if (world.tick % 20 === 0) world.play('tick');
      world.music = state.alarmTick && world.tick >= state.alarmTick ? 'alarm' : 'calm';
    },
  ],
});

export const FRAME_MS = 1000 / 60;

export function createParty({ game = tag, seed = 1, limits = {} } = {}) {
  const network = createNetwork({ seed, limits });
  const people = [];

  /**
   * `holds` is given on every tick, and `once` on the next alone. A person with `framesApart` gets fewer frames. Each tick
   * takes `tickMs` by that person's clock.
   */
  function join({ roundTripMs = 100, jitterMs = 0, clockRate = 1, tickMs = 0, rules = game, ...settings } = {}) {
    const line = network.createLine({ roundTripMs, jitterMs });
    const person = {
      line,
      clockRate,
      holds: {},
      once: {},
      framesApart: 1,
      waitedFrames: 0,
      events: [],
      confirmedEvents: [],
      hashes: new Map(),
      jumps: 0,
      ticksThisFrame: 0,
    };
    const take = () => {
      const frame = { ...person.holds, ...person.once };
      person.once = {};
      return frame;
    };
    const runner = createRunner(rules, { seed, input: { take } });
    runner.simulation.afterSystem = (index) => void (index < 0 && person.ticksThisFrame++);
    let latestMs = 0;
    const now = () => (latestMs = Math.max(latestMs, network.now() * clockRate + person.ticksThisFrame * tickMs));
    const client = joinRoom(runner, { transport: line.transport, code: people[0]?.client.code, now, ...settings });
    people.push(Object.assign(person, { runner, client, world: runner.simulation.world }));
    return person;
  }

  function run(seconds, eachFrame = (_frame) => {}) {
    for (let frame = 0; frame < Math.round(seconds * 60); frame++) {
      eachFrame(frame);
      network.advance(FRAME_MS);
      for (const person of people) person.ticksThisFrame = 0;
      for (const person of people) {
        if (++person.waitedFrames < person.framesApart) continue;
        person.runner.advance(Math.min(100, person.waitedFrames * FRAME_MS * person.clockRate));
        person.waitedFrames = 0;
        const { events, confirmedEvents, jumped } = person.runner.takeFrame();
        person.events.push(...events);
        person.confirmedEvents.push(...confirmedEvents);
        person.jumps += Number(jumped);
        const { confirmed } = person.client;
        if (confirmed) person.hashes.set(confirmed.tick, confirmed.hash);
      }
    }
  }

  /** Joins, and lets the clocks settle. */
  function arrive(settings = {}) {
    const person = join(settings);
    run(1.5);
    return person;
  }

  /** Runs the longest recording offline, compares everybody's hashes with it, and gives the world at its end. */
  function expectAgreement(some = people) {
    const [recording] = some.map(({ client }) => client.recording).sort((a, b) => b.frames.length - a.frames.length);
    const offline = createSimulation(game, recording);
    for (const frame of recording.frames) {
      offline.step(frame);
      const { tick } = offline.world;
      for (const { hashes } of some) if (hashes.has(tick)) expect(hashes.get(tick)).toBe(hash(offline));
    }
    for (const { client } of some) {
      expect(client.desyncTick).toBeUndefined();
      if (!client.ending) expect(client.confirmed.tick).toBeGreaterThan(recording.frames.length - 90);
    }
    return offline.world;
  }

  return { network, people, join, arrive, run, expectAgreement };
}

/** Two people who have settled into a match. */
export function startPair(settings = {}, game = tag) {
  const party = createParty({ game });
  const pair = [party.arrive(settings), party.arrive(settings)];
  party.run(1);
  return { ...party, ann: pair[0], bob: pair[1] };
}

export const FIRE = { pressed: ['fire'], held: ['fire'] };
export const depthOf = ({ world, client }) => world.tick - client.confirmedTick;
export const placeOf = ({ world }, player) => world.get(world.deref(world.state.heroes[player]), Position).x;
export const countSounds = (events, name) => events.filter(({ sound }) => sound === name).length;
