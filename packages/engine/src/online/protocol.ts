// What clients and the relay say to each other. Every message is JSON text, apart from the bytes of a snapshot.
import type { PlayerFrame } from '../simulation/input.ts';

/** Raised whenever a message changes. A relay refuses clients of another version. */
export const PROTOCOL_VERSION = 1;

/** What a relay allows. A connection that goes past a limit of its own is closed, and nobody else notices. */
export const RELAY_LIMITS = {
  rooms: 1000,
  /** Players and spectators in one room. */
  members: 32,
  nameCharacters: 24,
  /** Of any message, such as the host's first, which holds the game's options. */
  messageBytes: 64 * 1024,
  /** Of one player's input for one tick. */
  inputBytes: 2048,
  /** On top of one for each tick. */
  messagesPerSecond: 60,
  /** How many messages may arrive at once after a stall. */
  messageBurst: 1000,
  /** One player's inputs that wait for their tick. */
  waitingInputs: 256,
  snapshotBytes: 16 * 1024 * 1024,
  /** One player's share of a match's log: about an hour with the mouse always moving. */
  logBytesPerPlayer: 10 * 1024 * 1024,
  /** A match's whole log. Past it, or past `ticks`, the room ends. */
  logBytes: 96 * 1024 * 1024,
  ticks: 1_000_000,
  /** How long a seat waits for a player whose connection is lost. */
  seatKeptSeconds: 60,
  /** The same for one who has closed or reloaded their page, while others are in the room. */
  seatKeptForReloadSeconds: 15,
} as const;

export type RelayLimits = { readonly [Name in keyof typeof RELAY_LIMITS]: number };

/** Why a client is no longer in its room, or never got in. */
export type EndReason = keyof typeof ENDINGS;

export const ENDINGS = {
  left: 'You have left the room.',
  noRelay: 'Online play needs a relay, and none answered. This site may not have one.',
  noRoom: 'There is no room with that code. Check it, or ask for a new one.',
  otherGame: 'That room is playing another game.',
  otherBuild: 'That room has another version of the game. Reload the page, and ask the host to do the same.',
  full: 'That room is full.',
  busy: 'The relay is too busy. Try again in a moment.',
  replaced: 'You have joined this room from another tab.',
  misbehaved: 'The relay closed the connection, because it sent too much or something unreadable.',
  tooLong: 'The match has gone on for longer than the relay can record.',
  logLost: 'The relay could not read its record of this match.',
  ended: 'The room has ended.',
} as const;

/** A person in a room. */
export interface Member {
  readonly id: number;
  /** A stranger's text. Never write it into a page as HTML. */
  readonly name: string;
  /** Their number in `world.players`; null for a spectator. */
  readonly seat: number | null;
  readonly isConnected: boolean;
  /** The round trip to the relay, to the nearest 10 ms. */
  readonly roundTripMs: number;
  readonly wantsRematch: boolean;
}

/** A change in one seat's input, from a tick on. `serial` counts that seat's inputs, and is 0 for what the relay adds. */
export type LogEntry = readonly [tick: number, seat: number, serial: number, frame: PlayerFrame];

/** All input up to `throughTick` is final. It is the commonest message, so it is the shortest. */
export type Confirmation = readonly [throughTick: number, ...entries: LogEntry[]];

/** A stretch of the log that can be read without the rest. */
export interface LogPage {
  readonly type: 'page';
  readonly afterTick: number;
  readonly throughTick: number;
  /** What each seat was holding as the page began. */
  readonly holding: readonly PlayerFrame[];
  readonly entries: readonly LogEntry[];
}

export interface MatchStart {
  readonly seed: number;
  readonly options: Record<string, unknown>;
  readonly players: readonly number[];
}

export type RelayMessage =
  | Confirmation
  | LogPage
  | {
      readonly type: 'welcome';
      readonly code: string;
      readonly token: string;
      readonly id: number;
      readonly seat: number | null;
      /** The last input that the relay has from this seat. */
      readonly serial: number;
    }
  | { readonly type: 'members'; readonly members: readonly Member[] }
  | { readonly type: 'match'; readonly match: number; readonly start: MatchStart; readonly tick: number }
  /** `tick` is the relay's clock when the ping arrived. */
  | { readonly type: 'pong'; readonly sentMs: number; readonly match: number; readonly tick: number }
  | { readonly type: 'desync'; readonly tick: number }
  | { readonly type: 'sendSnapshot' }
  /** Its bytes are the next message. */
  | { readonly type: 'snapshot'; readonly tick: number; readonly hash: string }
  | { readonly type: 'end'; readonly reason: EndReason };

/** The form in which room codes are compared: without case, spaces, hyphens or full-width letters. */
export const tidyCode = (typed: string): string => typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
