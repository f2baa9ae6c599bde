import type { QueuedInput } from '../input-queue.ts';
import type { MatchStart, RelayLimits } from '../protocol.ts';
import type { Log, LogFile } from './log.ts';
import type { Hello } from './schema.ts';

/** One client's connection, as the relay needs it. Messages must arrive in order, or not at all from some point on. */
export interface Peer {
  /** Tells clients apart for slowing down wrong guesses. */
  readonly address: string;
  /** What has been given to `send` and is not yet on its way. */
  bufferedBytes(): number;
  send(data: string | Uint8Array): void;
  close(): void;
}

export interface RelaySettings {
  /** A clock in milliseconds that never goes back. */
  now(): number;
  /** A whole number from 0 up to, but not including, `limit`. Codes and tokens are made of these, so it must be unguessable. */
  randomInt(limit: number): number;
  /** The first letter of every room code, by which a proxy can tell several relays apart. */
  readonly prefix?: string;
  readonly limits?: Partial<RelayLimits>;
  /** Gives a place for one match's log. Without it, the log stays in memory. */
  createLogFile?(): LogFile;
}

/** What every room of a relay shares. */
export interface Context extends Pick<RelaySettings, 'now' | 'randomInt' | 'createLogFile'> {
  readonly limits: RelayLimits;
}

/** The relay's record of a member. It outlives their connection for a while. */
export interface Occupant {
  readonly id: number;
  readonly token: string;
  /** Whether they asked only to watch. Others without a seat get the next free one. */
  readonly isSpectator: boolean;
  name: string;
  seat: number | null;
  peer?: Peer;
  heardMs: number;
  /** Whether they closed their connection on purpose, by closing or reloading their page. */
  hasClosedPage: boolean;
  roundTripMs: number;
  wantsRematch: boolean;
  /** The pages of the log that they still lack, newest last. */
  owedPages: number[];
  /** Set while confirmations are not being sent to them: the last tick that they are known to have. */
  behindAfterTick?: number;
  logBytes: number;
  needsSnapshot: boolean;
  /** The snapshot that the relay has asked them for, as far as it has arrived. */
  upload?: {
    /** `hash` is the first that was reported for its tick. */
    header?: { match: number; tick: number; hash: string | undefined };
    bytes?: Uint8Array;
    filled: number;
  };
}

export interface Seat {
  queue: QueuedInput[];
  /** The serial of the last input received, from whoever sat here. */
  serial: number;
}

export interface Match {
  /** Counts the room's matches, from 1. */
  readonly number: number;
  readonly start: MatchStart;
  readonly startMs: number;
  readonly log: Log;
  /** The last tick of which everybody has been told. */
  announcedTick: number;
  /** The first hash that anybody reported for each of the latest seconds, by tick. */
  readonly hashes: Map<number, string>;
  desyncTick?: number;
}

export interface Room {
  readonly context: Context;
  readonly code: string;
  readonly game: Hello['game'];
  readonly options: Record<string, unknown>;
  /** The seed of the next match. */
  seed: number;
  readonly seats: readonly Seat[];
  occupants: Occupant[];
  lastOccupantId: number;
  /** Absent until enough players have come. */
  match?: Match;
  /** When the list of members is next looked at, and what was last sent. */
  choresDueMs: number;
  membersText: string;
  snapshotAskedMs: number;
  snapshotsAsked: number;
}
