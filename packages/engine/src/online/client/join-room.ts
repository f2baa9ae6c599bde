import type { InputSource } from '../../runner/source.ts';
import type { Runner } from '../../runner/types.ts';
import type { Types } from '../../simulation/types.ts';
import type { OpenWorld } from '../../simulation/world.ts';
import { RELAY_LIMITS, tidyCode } from '../protocol.ts';
import { paceFor } from './clock-sync.ts';
import { createConnection, flushDepartures, keepConnected, takeArrivals } from './connection.ts';
import { offerInput, runDueTick, ticksBehind, updateMatch } from './match.ts';
import { receive } from './receive.ts';
import { createRoomClient } from './room-client.ts';
import { continueUpload, pingIfDue, send } from './send.ts';
import { drawSmoothed, glide } from './smoothing.ts';
import type { ClientState, RoomClient, RoomSettings } from './types.ts';

// biome-ignore lint/plugin: the network runs on real time, and nothing that is read from this clock reaches the rules
const realTime = (): number => performance.now();
declare const performance: { now(): number };

/** Longer than any real code. */
const MAX_CODE_CHARACTERS = 32;

/**
 * Makes a runner play online, in a new room or in the one with the given code. Its local input becomes this player's.
 *
 * @example
 * const runner = createRunner(duel, { input: { take: () => ({ held: ['fire'] }) } });
 * const client = joinRoom(runner, { transport: webSocketTransport(url, WebSocket), code: 'KQ7DXM' });
 * setInterval(() => { runner.advance(16); runner.takeFrame(); }, 16);
 */
export function joinRoom<T extends Types>(runner: Runner<T>, settings: RoomSettings): RoomClient<T>;
export function joinRoom(runner: Runner, settings: RoomSettings): RoomClient {
  const { transport, code, token, name = '', now = realTime } = settings;
  const world = runner.simulation.world as OpenWorld;
  if (!world.game.players) throw new Error(`To play ${world.game.id} online, declare its players: { min, max }.`);
  if (code === undefined && JSON.stringify([world.options, settings.options]).length > RELAY_LIMITS.messageBytes / 4) {
    throw new RangeError(`Online, a game's options must fit in ${RELAY_LIMITS.messageBytes / 4} characters of JSON.`);
  }
  const connection = createConnection(transport, now, () => settings.onMessage?.());
  const client: ClientState = {
    runner,
    settings,
    connection,
    name,
    code: code && tidyCode(code).slice(0, MAX_CODE_CHARACTERS),
    token,
    seat: null,
    isInRoom: false,
    members: [],
    serial: 0,
    pingDueMs: 0,
  };
  keepConnected(connection, client.code);
  runner.source = createOnlineSource(client);
  return createRoomClient(client, runner.source);
}

/** What the runner gets its ticks from. */
function createOnlineSource(client: ClientState): InputSource {
  const { runner, connection } = client;
  const world = runner.simulation.world as OpenWorld;
  const emptyRecording = { ...runner.recording, frames: [] };
  return {
    status: 'online',
    isRealTime: true,
    get recording() {
      return client.match?.recording ?? emptyRecording;
    },
    get pace() {
      return client.match ? paceFor(ticksBehind(client, client.match)) : 1;
    },
    update: (elapsedMs) => update(client, elapsedMs),
    step(input) {
      if (!client.match || client.ending) return;
      offerInput(client, client.match, input);
      runDueTick(client, client.match);
    },
    present: (draw) => (client.match ? drawSmoothed(client.match.rollback.smoothing, world, draw) : draw()),
    get addedDelayMs() {
      return connection.addedDelayMs;
    },
    set addedDelayMs(milliseconds) {
      connection.addedDelayMs = Math.max(0, milliseconds ?? 0) || 0;
    },
    // In a room, a restart asks for a rematch. Once the room has ended, it begins a run on this device.
    get restart() {
      return client.ending ? undefined : () => send(client, { type: 'rematch' });
    },
  };
}

/** Runs before each frame's ticks. Messages are read only here, so the world never changes while a view is drawing it. */
function update(client: ClientState, elapsedMs: number): void {
  const { connection, runner } = client;
  if (runner.failed) return;
  for (const arrival of takeArrivals(connection)) if (!client.ending) receive(client, arrival);
  const { match } = client;
  if (match) glide(match.rollback.smoothing, runner.simulation.world as OpenWorld, elapsedMs);
  if (client.ending) return;
  keepConnected(connection, client.code);
  flushDepartures(connection);
  if (match) {
    updateMatch(client, match, elapsedMs);
    continueUpload(client, match);
  }
  pingIfDue(client);
}
