import * as v from 'valibot';
import { type EndReason, PROTOCOL_VERSION, RELAY_LIMITS, tidyCode } from '../protocol.ts';
import { CODE_CHARACTERS, countWrongGuess, forgiveGuesses, type Guesses, mayGuess, randomText } from './codes.ts';
import { confirmBatch, deadlineMs } from './match.ts';
import { admit, createRoom, disconnect, doChores, findOccupant, receive, removeOccupant } from './room.ts';
import { ClientMessage, type Hello } from './schema.ts';
import { dismiss } from './send.ts';
import { continueUpload } from './snapshots.ts';
import type { Context, Occupant, Peer, RelaySettings, Room } from './types.ts';

/** A connection that is in no room after this long is closed. It is less than a client waits for a welcome. */
const HELLO_WITHIN_MS = 4000;
/** A confirmation that goes out more than this after its deadline counts as late. */
const LATE_MS = 10;
/** `update` never asks to sleep for longer. */
const IDLE_MS = 50;

/** How a relay is doing. */
export interface RelayHealth {
  readonly rooms: number;
  readonly members: number;
  /** The text of all logs, in their files or in memory. */
  readonly logBytes: number;
  /** Since the start. A late one went out more than 10 ms after its deadline. */
  readonly confirmations: number;
  readonly lateConfirmations: number;
}

/** The rooms of one relay, with no sockets or timers of their own. */
export interface Relay {
  /** Takes a new connection. Call `receive` with each of its messages, and `closed` when it ends. */
  accept(peer: Peer): { receive(data: string | Uint8Array): void; closed(): void };
  /** Confirms the ticks that are due. Call it again after the milliseconds that it gives. */
  update(): number;
  health(): RelayHealth;
  /** Ends every room, and tells its members. */
  close(): void;
}

interface Connection {
  readonly peer: Peer;
  readonly openedMs: number;
  /** A leaky bucket for the rate of messages: how many more may come at once, as of `countedMs`. */
  allowance: number;
  countedMs: number;
  hello?: Hello;
  place?: { readonly room: Room; readonly occupant: Occupant };
}

interface RelayState {
  readonly context: Context;
  readonly prefix: string;
  readonly rooms: Map<string, Room>;
  /** The connections that are not in a room yet. */
  readonly arriving: Set<Connection>;
  readonly guesses: Guesses;
  confirmations: number;
  lateConfirmations: number;
}

/** Makes a relay for a transport of your own. `@skitter/relay` joins one to WebSockets. */
export function createRelay({ now, randomInt, prefix = '', limits, createLogFile }: RelaySettings): Relay {
  if (!/^[A-Z]?$/.test(prefix)) throw new Error(`A relay's prefix is one capital letter, not "${prefix}".`);
  const relay: RelayState = {
    context: { now, randomInt, createLogFile, limits: { ...RELAY_LIMITS, ...limits } },
    prefix,
    rooms: new Map(),
    arriving: new Set(),
    guesses: new Map(),
    confirmations: 0,
    lateConfirmations: 0,
  };
  return {
    accept(peer) {
      const allowance = relay.context.limits.messageBurst;
      const connection: Connection = { peer, openedMs: now(), allowance, countedMs: now() };
      relay.arriving.add(connection);
      return {
        receive(data) {
          if (!isOpen(relay, connection)) return;
          const reason = readMessage(relay, connection, data);
          if (reason) turnAway(relay, connection, reason);
        },
        closed() {
          if (connection.place && isOpen(relay, connection))
            disconnect(connection.place.room, connection.place.occupant);
          relay.arriving.delete(connection);
        },
      };
    },
    update: () => update(relay),
    health() {
      const rooms = [...relay.rooms.values()];
      return {
        rooms: rooms.length,
        members: rooms.reduce((sum, { occupants }) => sum + occupants.length, 0),
        logBytes: rooms.reduce((sum, { match }) => sum + (match?.log.bytes ?? 0), 0),
        confirmations: relay.confirmations,
        lateConfirmations: relay.lateConfirmations,
      };
    },
    close() {
      for (const room of relay.rooms.values()) endRoom(relay, room, 'ended');
      for (const connection of relay.arriving) turnAway(relay, connection, 'ended');
    },
  };
}

/** False once the relay has closed a connection or put another in its place. Messages can still arrive after that. */
const isOpen = (relay: RelayState, connection: Connection): boolean =>
  connection.place ? connection.place.occupant.peer === connection.peer : relay.arriving.has(connection);

function turnAway(relay: RelayState, connection: Connection, reason: EndReason): void {
  relay.arriving.delete(connection);
  if (connection.place) removeOccupant(connection.place.room, connection.place.occupant, reason);
  else dismiss(connection.peer, reason);
}

function isTooFrequent({ now, limits }: Context, connection: Connection): boolean {
  const perSecond = limits.messagesPerSecond + (connection.place?.room.game.tickRate ?? 0);
  const nowMs = now();
  const earned = ((nowMs - connection.countedMs) * perSecond) / 1000;
  connection.allowance = Math.min(connection.allowance + earned, limits.messageBurst) - 1;
  connection.countedMs = nowMs;
  return connection.allowance < 0;
}

/** Acts on one message. Gives a reason if the connection must be closed. */
function readMessage(relay: RelayState, connection: Connection, data: string | Uint8Array): EndReason | undefined {
  const { place } = connection;
  const { limits } = relay.context;
  if (data.length > limits.messageBytes || isTooFrequent(relay.context, connection)) return 'misbehaved';
  if (typeof data !== 'string') return place ? continueUpload(place.room, place.occupant, data) : 'misbehaved';
  if (place && data.length > limits.inputBytes) return 'misbehaved';
  let json: { type?: unknown; protocol?: unknown } | null;
  try {
    json = JSON.parse(data);
    // Options that are nested too deeply to write out again must fail here, and not when the match starts.
    if (!place) JSON.stringify([[[[json]]]]);
  } catch {
    return 'misbehaved';
  }
  if (json?.type === 'hello' && json.protocol !== PROTOCOL_VERSION) return 'otherBuild';
  const { success, output: message } = v.safeParse(ClientMessage, json, { abortEarly: true });
  if (!success) return 'misbehaved';
  if (place) return receive(place.room, place.occupant, message);
  if (message.type !== 'hello' || connection.hello) return 'misbehaved';
  connection.hello = message;
  return answerHello(relay, connection, message);
}

/** Opens or joins a room. An address that has been guessing is left waiting, and `update` tries again. */
function answerHello(relay: RelayState, connection: Connection, hello: Hello): EndReason | undefined {
  const { context, guesses, rooms } = relay;
  const { address } = connection.peer;
  let room = hello.code === undefined ? undefined : rooms.get(tidyCode(hello.code));
  if (hello.code === undefined) {
    if (!hello.start || hello.game.minPlayers > hello.game.maxPlayers) return 'misbehaved';
    if (rooms.size >= context.limits.rooms) return 'busy';
    let code: string;
    do code = relay.prefix + randomText(context, CODE_CHARACTERS);
    while (rooms.has(code));
    room = createRoom(context, code, hello.game, hello.start);
    rooms.set(code, room);
  } else if (!(room && findOccupant(room, hello)) && !mayGuess(guesses, address, context.now())) return;
  if (!room) {
    countWrongGuess(guesses, address, context.now());
    return 'noRoom';
  }
  const occupant = admit(room, connection.peer, hello);
  if (typeof occupant === 'string') return occupant;
  relay.arriving.delete(connection);
  connection.place = { room, occupant };
}

function endRoom(relay: RelayState, room: Room, reason: EndReason): void {
  relay.rooms.delete(room.code);
  room.match?.log.file?.close();
  for (const occupant of room.occupants) {
    const { peer } = occupant;
    occupant.peer = undefined;
    dismiss(peer, reason);
  }
}

function update(relay: RelayState): number {
  const { now, limits } = relay.context;
  let wakeMs = now() + IDLE_MS;
  for (const room of relay.rooms.values()) {
    const nowMs = now();
    if (nowMs >= room.choresDueMs) doChores(room, nowMs);
    const { match } = room;
    while (match && deadlineMs(room, match) <= nowMs && match.log.tick < limits.ticks) {
      const dueMs = deadlineMs(room, match);
      if (!confirmBatch(room, match, nowMs)) continue;
      relay.confirmations++;
      if (now() - dueMs > LATE_MS) relay.lateConfirmations++;
    }
    if (room.occupants.length === 0) endRoom(relay, room, 'ended');
    else if (match && (match.log.tick >= limits.ticks || match.log.bytes > limits.logBytes))
      endRoom(relay, room, 'tooLong');
    else if (match) wakeMs = Math.min(wakeMs, deadlineMs(room, match));
  }
  for (const connection of relay.arriving) {
    const isOverdue = now() - connection.openedMs > HELLO_WITHIN_MS;
    const reason = isOverdue ? 'busy' : connection.hello && answerHello(relay, connection, connection.hello);
    if (reason) turnAway(relay, connection, reason);
  }
  forgiveGuesses(relay.guesses, now());
  return Math.max(0, wakeMs - now());
}
