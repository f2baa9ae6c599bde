// Keeps a link to the relay: it opens one, notices when it has died, and opens another. It knows nothing of what is said.
import type { Link, Transport } from './transport.ts';

/** A link that says nothing for this long after being spoken to is dead, though it may look open. */
const ANSWER_WITHIN_MS = 3000;
/** The relay may keep a hello waiting for four seconds. */
const FIRST_ANSWER_WITHIN_MS = 6000;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 2000;

/** Something that happened on the link, waiting for the client's next update. */
export type Arrival = { readonly atMs: number } & (
  | { readonly kind: 'open' | 'lost' }
  | { readonly kind: 'message'; readonly data: string | Uint8Array }
);

export interface Connection {
  readonly transport: Transport;
  readonly now: () => number;
  /** Called after anything has arrived. */
  readonly wake: () => void;
  link?: Link;
  isOpen: boolean;
  arrivals: Arrival[];
  /** Messages that the added delay is holding back. */
  departures: { readonly atMs: number; readonly data: string | Uint8Array }[];
  /** Added to the round trip, half in each direction. */
  addedDelayMs: number;
  /** When the link counts as dead unless something arrives. */
  answerDueMs: number;
  retryMs: number;
  /** Links that have been lost since the client was last welcomed. */
  failures: number;
}

export const createConnection = (transport: Transport, now: () => number, wake: () => void): Connection => ({
  transport,
  now,
  wake,
  isOpen: false,
  arrivals: [],
  departures: [],
  addedDelayMs: 0,
  answerDueMs: Infinity,
  retryMs: -Infinity,
  failures: 0,
});

/** Opens a link if there is none and it is time to try, and replaces one that has died. */
export function keepConnected(connection: Connection, code: string | undefined): void {
  const { now, wake } = connection;
  if (connection.link && now() > connection.answerDueMs) loseLink(connection);
  // What the old link brought is read first, since it may say not to come back.
  if (connection.link || connection.arrivals.length > 0 || now() < connection.retryMs) return;
  const ifCurrent = (handle: () => void): void => {
    if (connection.link !== link) return;
    handle();
    wake();
  };
  const link = connection.transport(code, {
    open: () => ifCurrent(() => connection.arrivals.push({ kind: 'open', atMs: now() })),
    close: () => ifCurrent(() => loseLink(connection)),
    message: (data) =>
      ifCurrent(() => {
        connection.answerDueMs = Infinity;
        connection.arrivals.push({ kind: 'message', data, atMs: now() + connection.addedDelayMs / 2 });
      }),
  });
  connection.link = link;
  connection.answerDueMs = now() + FIRST_ANSWER_WITHIN_MS;
}

export function closeLink(connection: Connection): void {
  const { link } = connection;
  Object.assign(connection, { link: undefined, isOpen: false, departures: [] });
  link?.close();
}

function loseLink(connection: Connection): void {
  closeLink(connection);
  const waitMs = Math.min(FIRST_RETRY_MS * (1 << Math.min(connection.failures++, 8)), LONGEST_RETRY_MS);
  connection.retryMs = connection.now() + waitMs;
  connection.arrivals.push({ kind: 'lost', atMs: connection.now() });
}

/** Takes what has arrived, in order. */
export function takeArrivals(connection: Connection): Arrival[] {
  const waiting = connection.arrivals.findIndex(({ atMs }) => atMs > connection.now());
  return connection.arrivals.splice(0, waiting < 0 ? Infinity : waiting);
}

/** Sends a message, or drops it if no link is open. */
export function transmit(connection: Connection, data: string | Uint8Array): void {
  if (!connection.isOpen) return;
  connection.departures.push({ atMs: connection.now() + connection.addedDelayMs / 2, data });
  flushDepartures(connection);
}

export function flushDepartures({ departures, link, now }: Connection, nowMs = now()): void {
  while (departures.length > 0 && departures[0].atMs <= nowMs) link?.send(departures.splice(0, 1)[0].data);
}

export function expectAnswer(connection: Connection): void {
  const dueMs = connection.now() + ANSWER_WITHIN_MS + connection.addedDelayMs;
  connection.answerDueMs = Math.min(connection.answerDueMs, dueMs);
}
