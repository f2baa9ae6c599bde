// Plays one match: sends the local input, guesses the others', and keeps to the relay's clock.
import type { InputFrame, PlayerFrame } from '../../simulation/input.ts';
import { seatCount } from '../../simulation/players.ts';
import { hasOneOffs, holdingOf, takeDue } from '../input-queue.ts';
import { type MatchStart, RELAY_LIMITS } from '../protocol.ts';
import { compactFrame, createConfirmedInput } from './confirmed-input.ts';
import { reconcile } from './correction.ts';
import { advanceOneTick, createRollback } from './rollback.ts';
import { send, sendInput } from './send.ts';
import type { ClientMatch, ClientState } from './types.ts';

/** The game waits rather than guess further than this. */
const MAX_PREDICTION_SECONDS = 0.5;
/** A smaller error is made up by the pace. Past it, the game jumps ahead or waits. */
const MAX_DRIFT_SECONDS = 0.1;
/** Ticks that are further behind than this run without sound or effects. */
const SILENT_AFTER_SECONDS = 0.5;
/** Further behind than this, a snapshot is quicker than the log: for a joiner, and for one who has been there before. */
const SNAPSHOT_AFTER_SECONDS = { joining: 3, returning: 30 };
/** If no snapshot has come in this time, the client starts on the log while it waits. */
const SNAPSHOT_PATIENCE_MS = 750;
/** The work of catching up in one update, which leaves a page responsive. */
const CATCH_UP = { ms: 25, ticks: 600 };
/** While this many presses wait for a connection, further ones are dropped, so that coming back brings no long burst. */
const MAX_UNCONFIRMED = 120;

export function beginMatch(client: ClientState, number: number, start: MatchStart, joinTick: number): ClientMatch {
  const { runner } = client;
  const { game, world } = runner.simulation;
  runner.simulation.restart(start);
  if (joinTick === 0) runner.deliver(world.events);
  const input = createConfirmedInput(seatCount(game));
  const match: ClientMatch = {
    number,
    rollback: createRollback({ runner, input, joinTick, predict: (tick) => predict(client, match, tick) }),
    recording: { ...start, options: world.options, capacity: world.capacity, frames: [] },
    sync: { samples: [], roundTripMs: client.match?.sync.roundTripMs ?? 0 },
    unconfirmed: [],
    isCatchingUp: false,
    reportedTick: 0,
  };
  return match;
}

/** The others go on holding what they held. Our own inputs take their ticks as they will at the relay. */
function predict(
  { seat, runner }: ClientState,
  { rollback: { input }, unconfirmed }: ClientMatch,
  tick: number,
): InputFrame {
  const players = [...input.holding];
  if (seat === null || !runner.simulation.world.players.includes(seat)) return { players };
  const queue = [...unconfirmed];
  for (let each = input.frames.length + 1; each <= tick; each++) {
    players[seat] = takeDue(queue, each)?.frame ?? holdingOf(players[seat]);
  }
  return { players };
}

/** Sends the local input for the next tick, if it says anything new. Throws if the game would refuse it. */
export function offerInput(client: ClientState, match: ClientMatch, local: InputFrame): void {
  const { runner, seat } = client;
  const { game, world } = runner.simulation;
  if (seat === null || match.unconfirmed.length >= MAX_UNCONFIRMED) return;
  const given: PlayerFrame = local.players?.[0] ?? local;
  const frame = compactFrame(game, runner.hidden ? { released: given.released } : given);
  const holding = holdingOf(match.unconfirmed.at(-1)?.frame ?? match.rollback.input.holding[seat]);
  const json = JSON.stringify(frame);
  // While nothing is getting through, a moving mouse must not use up the room that presses need.
  const isBackedUp = match.unconfirmed.length >= MAX_UNCONFIRMED / 2;
  if (!hasOneOffs(frame) && (isBackedUp || json === JSON.stringify(holding))) return;
  const limit = RELAY_LIMITS.inputBytes - 100;
  if (json.length > limit) throw new RangeError(`Online, one tick's input must fit in ${limit} characters of JSON.`);
  const input = { tick: world.tick + 1, serial: ++client.serial, frame };
  match.unconfirmed.push(input);
  sendInput(client, match, input);
}

/** How far the world is behind the tick that it should be on. Until that is known, it follows the confirmed input. */
export function ticksBehind({ runner, connection }: ClientState, { sync, rollback }: ClientMatch): number {
  const { game, world } = runner.simulation;
  if (sync.offsetMs === undefined || runner.hidden) return rollback.input.frames.length - world.tick;
  return ((connection.now() + sync.offsetMs) * game.tickRate) / 1000 - world.tick;
}

function runTick(client: ClientState, match: ClientMatch, isSilent: boolean): boolean {
  const { hidden, simulation } = client.runner;
  const guessedTicks = simulation.world.tick - match.rollback.input.frames.length;
  const hasRoom = guessedTicks < MAX_PREDICTION_SECONDS * simulation.game.tickRate;
  return advanceOneTick(match.rollback, hasRoom && !hidden, isSilent || hidden);
}

/** Runs a tick that has come due, unless the world is too far ahead. */
export function runDueTick(client: ClientState, match: ClientMatch): void {
  const { tickRate } = client.runner.simulation.game;
  if (ticksBehind(client, match) > -MAX_DRIFT_SECONDS * tickRate) runTick(client, match, match.isCatchingUp);
}

/** Applies what has been confirmed, and catches up if the world has fallen behind. */
export function updateMatch(client: ClientState, match: ClientMatch, elapsedMs: number): void {
  const { rollback, recording } = match;
  const { runner, connection } = client;
  const { game, world } = runner.simulation;
  reconcile(rollback, { now: connection.now, elapsedMs, isUnseen: runner.hidden || !!client.ending });

  const secondsUnplayed = (): number => (rollback.input.frames.length - world.tick) / game.tickRate;
  const needsSnapshot = secondsUnplayed() > SNAPSHOT_AFTER_SECONDS[world.tick === 0 ? 'joining' : 'returning'];
  if (needsSnapshot && match.snapshotAskedMs === undefined && client.isInRoom) {
    match.snapshotAskedMs = connection.now();
    send(client, { type: 'needSnapshot' });
  }

  // The runner is about to run the ticks of this frame itself.
  const dueTicks = (Math.min(elapsedMs, 100) * game.tickRate) / 1000;
  const isBehind = (): boolean => ticksBehind(client, match) > dueTicks + 1;
  const awaitsSnapshot = needsSnapshot && connection.now() < (match.snapshotAskedMs ?? 0) + SNAPSHOT_PATIENCE_MS;
  if (!awaitsSnapshot && ticksBehind(client, match) > dueTicks + MAX_DRIFT_SECONDS * game.tickRate) {
    const endMs = connection.now() + CATCH_UP.ms;
    for (let left = CATCH_UP.ticks; left > 0 && isBehind() && connection.now() < endMs; left--) {
      if (!runTick(client, match, secondsUnplayed() > SILENT_AFTER_SECONDS)) break;
    }
  }
  match.isCatchingUp = secondsUnplayed() > SILENT_AFTER_SECONDS;
  if (!match.isCatchingUp) match.snapshotAskedMs = undefined;

  const recorded = Math.min(rollback.confirmedTick, rollback.input.unbroken);
  while (recording.frames.length < recorded)
    recording.frames.push(rollback.input.frames[recording.frames.length] ?? {});
}
