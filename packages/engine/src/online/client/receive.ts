// What a client does with each thing that comes from the relay.
import { ENDINGS, type EndReason, type LogPage, RELAY_LIMITS, type RelayMessage } from '../protocol.ts';
import { addSample } from './clock-sync.ts';
import { addPage } from './confirmed-input.ts';
import { type Arrival, closeLink, flushDepartures } from './connection.ts';
import { beginMatch, updateMatch } from './match.ts';
import { undoPredictions } from './rollback.ts';
import { sendHello, sendInput } from './send.ts';
import { skipTo } from './snapshots.ts';
import type { ClientMatch, ClientState } from './types.ts';

/** Tries to connect before the first welcome, and after it. Tries come two seconds apart, so the second outlasts a kept seat. */
const MAX_FAILURES = { joining: 2, returning: RELAY_LIMITS.seatKeptSeconds / 2 + 4 };

type Message<Type> = Extract<RelayMessage, { type: Type }>;

/** Leaves the world on a confirmed tick, where its recording ends. */
export function end(client: ClientState, reason: EndReason): void {
  if (client.ending) return;
  flushDepartures(client.connection, Infinity);
  closeLink(client.connection);
  client.isInRoom = false;
  client.ending = { reason, message: ENDINGS[reason] ?? ENDINGS.ended };
  if (!client.match || client.runner.failed) return;
  updateMatch(client, client.match, 0);
  undoPredictions(client.match.rollback);
}

export function receive(client: ClientState, arrival: Arrival): void {
  const { connection, match, download } = client;
  const hasBeenIn = client.id !== undefined;
  if (arrival.kind === 'open') {
    connection.isOpen = !!connection.link;
    sendHello(client);
  } else if (arrival.kind !== 'message') {
    Object.assign(client, { isInRoom: false, upload: undefined, download: undefined });
    if (connection.failures >= MAX_FAILURES[hasBeenIn ? 'returning' : 'joining'])
      end(client, hasBeenIn ? 'ended' : 'noRelay');
  } else if (typeof arrival.data === 'string') readMessage(client, JSON.parse(arrival.data), arrival.atMs);
  else if (match && download) skipTo(match.rollback, arrival.data, download);
}

function readMessage(client: ClientState, message: RelayMessage, atMs: number): void {
  const { match } = client;
  if (!('type' in message)) {
    const [throughTick, ...entries] = message;
    const input = match?.rollback.input;
    if (match && input)
      readLog(client, match, { afterTick: input.frames.length, holding: input.holding, throughTick, entries });
    return;
  }
  switch (message.type) {
    case 'page':
      if (match) readLog(client, match, message);
      break;
    case 'welcome':
      readWelcome(client, message);
      break;
    case 'members':
      client.members = message.members;
      break;
    case 'match':
      readMatch(client, message);
      break;
    case 'pong':
      readPong(client, message, atMs);
      break;
    case 'desync':
      if (match) match.desyncTick = message.tick;
      break;
    case 'sendSnapshot':
      client.upload = {};
      break;
    case 'snapshot':
      client.download = { tick: message.tick, hash: message.hash };
      break;
    case 'end':
      // A relay that has been restarted does not know the room that we were in.
      end(client, message.reason === 'noRoom' && client.id !== undefined ? 'ended' : message.reason);
  }
}

function readWelcome(client: ClientState, { code, token, id, seat, serial }: Message<'welcome'>): void {
  const { match } = client;
  const isSameSeat = id === client.id && seat === client.seat;
  if (match && !isSameSeat) match.unconfirmed = [];
  Object.assign(client, { code, token, id, seat, isInRoom: true, pingDueMs: -Infinity });
  client.serial = isSameSeat ? Math.max(client.serial, serial) : serial;
  client.connection.failures = 0;
  if (!match) return;
  match.snapshotAskedMs = undefined;
  for (const input of match.unconfirmed) if (input.serial > serial) sendInput(client, match, input);
}

function readMatch(client: ClientState, { match, start, tick }: Message<'match'>): void {
  if (client.match?.number === match) return;
  client.match = beginMatch(client, match, start, tick);
  client.pingDueMs = -Infinity;
}

function readPong({ match, seat, runner }: ClientState, pong: Message<'pong'>, receivedMs: number): void {
  if (match?.number !== pong.match) return;
  const relayMs = (pong.tick * 1000) / runner.simulation.game.tickRate;
  addSample(match.sync, { sentMs: pong.sentMs, receivedMs, relayMs }, seat !== null);
}

function readLog(client: ClientState, match: ClientMatch, page: Omit<LogPage, 'type'>): void {
  addPage(match.rollback.input, client.runner.simulation.game, page);
  const lastOwn = page.entries.findLast(([, seat, serial]) => seat === client.seat && serial > 0);
  if (lastOwn) match.unconfirmed = match.unconfirmed.filter(({ serial }) => serial > lastOwn[2]);
}
