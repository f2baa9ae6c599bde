import type { Recording } from '../../history/recording.ts';
import type { Runner } from '../../runner/types.ts';
import type { AnyTypes, Types } from '../../simulation/types.ts';
import type { QueuedInput } from '../input-queue.ts';
import type { EndReason, Member } from '../protocol.ts';
import type { ClockSync } from './clock-sync.ts';
import type { Connection } from './connection.ts';
import type { Rollback } from './rollback.ts';
import type { Transport } from './transport.ts';

export interface RoomSettings {
  readonly transport: Transport;
  /** The room to join. Without it a new room is opened, with the runner's seed and options. */
  readonly code?: string;
  /** Options of the game for a new room, over the runner's own. */
  readonly options?: object;
  readonly name?: string;
  /** From an earlier client, to get its seat back. */
  readonly token?: string;
  /** True only to watch. Someone who finds every seat taken also watches, until one is free. */
  readonly isSpectator?: boolean;
  /**
   * All in a room must run the same code. The game's declaration and the source of its systems are always compared; this
   * text, such as a commit's hash, covers whatever they call. Null skips the check, so that a bot can join a bundled page.
   */
  readonly build?: string | null;
  /** A clock in milliseconds. Default: `performance.now`. */
  now?(): number;
  /** Called when a message has arrived. It is read on the runner's next `advance`, which a hidden page must call itself. */
  onMessage?(): void;
}

/** `waiting` is for enough players to start. The game stands still until `playing`. */
export type Phase = 'connecting' | 'waiting' | 'playing' | 'reconnecting' | 'ended';

/** One person's place in a room. Its fields change only inside the runner's `advance`. */
export interface RoomClient<T extends Types = AnyTypes> {
  readonly phase: Phase;
  /** These three are known once the relay has answered. Keep the token, and keep it secret. */
  readonly code: string | undefined;
  readonly token: string | undefined;
  /** Which of `members` this is. */
  readonly id: number | undefined;
  /** Our number in `world.players`; null for a spectator. */
  readonly seat: number | null;
  readonly members: readonly Member[];
  /** Counts the room's matches, from 1; it is 0 before the first. */
  readonly match: number;
  /** The last tick that has run on confirmed input. The world is ahead of it by as many ticks as are predicted. */
  readonly confirmedTick: number;
  /** `state.mode` at that tick. Show an end screen when this says so, as the world's own mode may still be taken back. */
  readonly confirmedMode: T['mode'] | undefined;
  /** The last hash that was offered for comparison. There is one for each second. */
  readonly confirmed: { readonly tick: number; readonly hash: string } | undefined;
  /** The first tick at which two clients' states were found to differ. All are told, and the game goes on. */
  readonly desyncTick: number | undefined;
  /** Whether the game is being run quickly and silently, after a late join or a freeze. */
  readonly isCatchingUp: boolean;
  /** How many times this match has been rolled back. */
  readonly corrections: number;
  /** The match's confirmed input. It stays after the room has ended. A late joiner's is empty until the whole log has come. */
  readonly recording: Recording<T>;
  readonly ending: { readonly reason: EndReason; readonly message: string } | undefined;
  rename(name: string): void;
  /** Asks for a new match with a new seed. It begins when every connected player has asked. */
  rematch(): void;
  /** Gives up the seat. Without it, the relay keeps the seat for a minute in case the player comes back. */
  leave(): void;
  /** Closes the connection. The seat waits for as long as a reload takes, for a new client with this one's token. */
  disconnect(): void;
}

/** A client's working state for one match. */
export interface ClientMatch {
  readonly number: number;
  readonly rollback: Rollback;
  readonly recording: Recording;
  readonly sync: ClockSync;
  /** Our own inputs that are not yet in the log. */
  unconfirmed: QueuedInput[];
  isCatchingUp: boolean;
  /** When a snapshot was asked for, if one has been during this catching up. */
  snapshotAskedMs?: number;
  /** The last milestone whose hash the relay has had. */
  reportedTick: number;
  desyncTick?: number;
}

export interface ClientState {
  readonly runner: Runner;
  readonly settings: RoomSettings;
  readonly connection: Connection;
  name: string;
  code?: string;
  token?: string;
  id?: number;
  seat: number | null;
  /** Whether the relay has welcomed us on the present link. */
  isInRoom: boolean;
  members: readonly Member[];
  /** The serial of our last input. */
  serial: number;
  pingDueMs: number;
  match?: ClientMatch;
  ending?: RoomClient['ending'];
  /** What the next binary message is a snapshot of. */
  download?: { readonly tick: number; readonly hash: string };
  /** A snapshot that the relay has asked for; `rest` is absent until there is one to send. */
  upload?: { rest?: Uint8Array };
}
