import { createRandom, createSimulation, hash, restore, snapshot } from '@skitter/engine';
import { encodeReplay, makeReplay } from '@skitter/engine/replay';
import { randomPlay } from '@skitter/engine/testing';
import { checkWhole, expectSound, must } from './invariants.js';

/** Each run has a seed and options of its own, so that a finding's replay is no longer than this. */
const RUN_TICKS = 50_000;
/** This often, a twin is restored from a snapshot, and must keep in step for a while. */
const RESTORE_EVERY_TICKS = 500;
const TWIN_TICKS = 20;
/** Fewer ticks than this cannot be expected to reach everything. */
const FULL_TICKS = 1_000_000;

/** Frames that no game takes. */
const malformedFrames = (game) => [
  { pressed: ['nonsense'] },
  { pointer: { x: Number.NaN, y: 0 } },
  { clicks: [{ x: 0, y: Infinity }] },
  { commands: [{ type: 'constructor' }] },
  ...Object.entries(game.commands).flatMap(([type, fields]) => [
    { commands: [{ type, ...fields, extra: 1 }] },
    ...Object.keys(fields).flatMap((name) =>
      [null, undefined, []].map((value) => ({ commands: [{ type, ...fields, [name]: value }] })),
    ),
  ]),
];

function errorOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

/** Unsound input goes to the twin, since a command that is out of range stops a game. */
function tryUnsound(twin, { game, outOfRange = [] }, random) {
  const before = hash(twin);
  const malformed = random.pick(malformedFrames(game));
  // An empty seat's pointer is never read, so the frame goes to a seat that is taken, or takes one.
  const [seat = 0] = twin.world.players;
  const frame = game.players ? { players: [...Array(seat).fill({}), { ...malformed, joined: true }] } : malformed;
  must(
    errorOf(() => twin.step(frame)) && hash(twin) === before,
    `${JSON.stringify(frame)} is refused, and changes nothing`,
  );
  if (outOfRange.length === 0) return;
  const command = random.pick(outOfRange);
  const error = errorOf(() => twin.step({ commands: [command] }));
  must(!error || error.cause instanceof RangeError, `${JSON.stringify(command)} is ignored or explained: ${error}`);
  expectSound(twin.world.state, `after ${JSON.stringify(command)}, state`);
}

/**
 * Plays one game at random, and checks it as it goes. A subject has:
 * - `game`, and `options(random, lastWorld)` for each run;
 * - `command`, for `randomPlay`, and `guide(frame, world, random)`, which steers its frames to where chance seldom goes;
 * - `check(world, before, reach)`, the rules that hold after every tick, and `checkSeldom(world)` for slow ones;
 * - `remember(world)`, if `before` must be more than a shallow copy of the state;
 * - `features`, which it must pass to `reach`, besides every mode and event;
 * - `most`, the bounds on its size, and `outOfRange`, commands of the right shape that make no sense.
 */
export function soakRules(subject, { seed, ticks }) {
  const { game, command, guide, check, checkSeldom, features = [], most } = subject;
  const random = createRandom(seed);
  const reached = Object.fromEntries(
    [...game.modes, ...Object.keys(game.events), ...features].map((name) => [name, 0]),
  );
  const reach = (name) => (reached[name] = (reached[name] ?? 0) + 1);
  const peaks = {};
  const startMs = performance.now();
  const [simulation, twin] = [createSimulation(game), createSimulation(game)];
  const { world } = simulation;
  let [played, restores] = [0, 0];
  let recording;

  function playRun() {
    recording = { seed: random.int(0, 1e9), options: subject.options?.(random, world), frames: [] };
    simulation.restart(recording);
    const play = randomPlay(game, { seed: recording.seed, command });
    for (; played < ticks && world.tick < RUN_TICKS; played++) {
      const phase = world.tick % RESTORE_EVERY_TICKS;
      if (phase === 0) restore(twin, snapshot(simulation));
      if (phase === 0 || phase === TWIN_TICKS)
        must(hash(twin) === hash(simulation), 'a restored game has the same hash');
      if (phase === TWIN_TICKS) {
        restores++;
        tryUnsound(twin, subject, random);
        checkSeldom?.(world);
        for (const [name, size] of Object.entries(checkWhole(simulation, most)))
          peaks[name] = Math.max(peaks[name] ?? 0, size);
      }
      const frame = play(world);
      guide?.(frame, world, random);
      recording.frames.push(frame);
      const before = subject.remember?.(world) ?? { ...world.state };
      const events = simulation.step(frame);
      if (phase < TWIN_TICKS) twin.step(frame);
      expectSound(events, 'events');
      for (const { type } of events) if (type !== 'cue') reach(type);
      if (world.state.mode !== before.mode) reach(world.state.mode);
      else if (world.tick === 1 && before.mode) reach(before.mode);
      check(world, before, reach);
    }
  }

  const error = errorOf(() => {
    while (played < ticks) playRun();
  });
  const list = (figures) =>
    Object.entries(figures)
      .map(([name, figure]) => `${name} ${figure}`)
      .join(', ');
  const seconds = ((performance.now() - startMs) / 1000).toFixed(1);
  const lines = [
    `${played} ticks and ${restores} restores in ${seconds} s`,
    `At most: ${list(peaks)}`,
    `Reached: ${list(reached)}`,
  ];
  if (!error) {
    const missed = Object.keys(reached).filter((name) => !reached[name]);
    return { lines, findings: missed.length && ticks >= FULL_TICKS ? [`Play never reached ${missed.join(', ')}`] : [] };
  }
  const findings = [`At tick ${world.tick} of the run with seed ${recording?.seed}: ${error.message}`];
  const files = {};
  const obstacle = errorOf(() => (files.replay = encodeReplay(makeReplay(game, recording).finish())));
  if (obstacle) findings.push(`No replay could be made: ${obstacle.message}`);
  return { lines, findings, files };
}
