// A relay and its clients on a simulated network and clock: a match of minutes runs in moments, the same way each time.
import { createRandom, type Random } from '../math/random.ts';
import type { LinkEvents, Transport } from '../online/client/transport.ts';
import type { RelayLimits } from '../online/protocol.ts';
import { createRelay, type Relay } from '../online/relay/relay.ts';

/** One client's way to the relay. Its fields can be changed at any time. */
export interface Line {
  readonly transport: Transport;
  /** Half of it passes in each direction. */
  roundTripMs: number;
  /** Each message takes up to this much longer, at random. Messages keep their order, as on TCP. */
  jitterMs: number;
  /** Holds back messages in one direction, or both, for a while, and then lets them all through. */
  stall(milliseconds: number, direction?: 'up' | 'down'): void;
  /** Breaks the connection, and loses what is on its way. If `isSilent`, neither end is told. */
  cut(isSilent?: boolean): void;
  /** The bytes of all messages so far, in both directions. */
  readonly bytes: number;
}

export interface Network {
  /** Replace it with `restartRelay`. */
  readonly relay: Relay;
  now(): number;
  createLine(settings?: Partial<Pick<Line, 'roundTripMs' | 'jitterMs'>>): Line;
  /** Lets time pass: messages arrive, and the relay confirms its ticks. */
  advance(milliseconds: number): void;
  /** Replaces the relay as a crash would: its connections break, and its rooms are gone. */
  restartRelay(): void;
}

/** One direction of one connection. */
type Pipe = { readonly atMs: number; readonly bytes: number; readonly arrive: () => void }[];

interface Wire {
  readonly up: Pipe;
  readonly down: Pipe;
  readonly stalledUntilMs: { up: number; down: number };
  isCut: boolean;
  /** Tells both ends that the connection is over. */
  readonly hangUp: () => void;
}

interface NetworkState {
  nowMs: number;
  relay: Relay;
  wires: Wire[];
  lines: number;
  readonly random: Random;
}

/** Time passes in steps of at most this. */
const STEP_MS = 2;

export function createNetwork({ seed = 0, limits }: { seed?: number; limits?: Partial<RelayLimits> } = {}): Network {
  const random = createRandom(seed);
  const now = (): number => state.nowMs;
  const startRelay = (): Relay => createRelay({ now, randomInt: (limit) => random.int(0, limit - 1), limits });
  const state: NetworkState = { nowMs: 0, relay: startRelay(), wires: [], lines: 0, random };
  return {
    get relay() {
      return state.relay;
    },
    now,
    createLine: (settings) => Object.assign(createLine(state), settings),
    advance(milliseconds) {
      for (const endMs = state.nowMs + milliseconds; state.nowMs < endMs; ) {
        state.nowMs = Math.min(endMs, state.nowMs + STEP_MS);
        for (const wire of state.wires) carry(wire, state.nowMs);
        state.relay.update();
      }
      state.wires = state.wires.filter(({ isCut }) => !isCut);
    },
    restartRelay() {
      for (const wire of state.wires) wire.hangUp();
      state.relay = startRelay();
    },
  };
}

function carry(wire: Wire, nowMs: number): void {
  for (const direction of ['up', 'down'] as const) {
    const pipe = wire[direction];
    if (nowMs < wire.stalledUntilMs[direction]) continue;
    while (!wire.isCut && pipe.length > 0 && pipe[0].atMs <= nowMs) pipe.shift()?.arrive();
  }
}

function createLine(network: NetworkState): Line {
  const address = `line ${++network.lines}`;
  const stalledUntilMs = { up: 0, down: 0 };
  let latest: Wire | undefined;

  const connect = (events: LinkEvents): ReturnType<Transport> => {
    const post = (pipe: Pipe, arrive: () => void, bytes = 0): void => {
      line.bytes += bytes;
      const delayMs = line.roundTripMs / 2 + network.random.range(0, line.jitterMs);
      if (!wire.isCut) pipe.push({ atMs: network.nowMs + delayMs, bytes, arrive });
    };
    const hangUp = (): void => {
      wire.isCut = true;
      relayEnd.closed();
      events.close();
    };
    const wire: Wire = { up: [], down: [], stalledUntilMs, isCut: false, hangUp };
    const relayEnd = network.relay.accept({
      address,
      bufferedBytes: () =>
        network.nowMs < stalledUntilMs.down ? wire.down.reduce((sum, { bytes }) => sum + bytes, 0) : 0,
      send: (data) => post(wire.down, () => events.message(data), data.length),
      close: () => post(wire.down, hangUp),
    });
    post(wire.down, events.open);
    network.wires.push(wire);
    latest = wire;
    return {
      send: (data) => post(wire.up, () => relayEnd.receive(data), data.length),
      close: () => post(wire.up, hangUp),
    };
  };

  const line: { -readonly [K in keyof Line]: Line[K] } = {
    transport: (_code, events) => connect(events),
    roundTripMs: 100,
    jitterMs: 0,
    bytes: 0,
    stall(milliseconds, only) {
      for (const direction of only ? [only] : (['up', 'down'] as const))
        stalledUntilMs[direction] = network.nowMs + milliseconds;
    },
    cut(isSilent) {
      if (latest && isSilent) latest.isCut = true;
      else latest?.hangUp();
    },
  };
  return line;
}
