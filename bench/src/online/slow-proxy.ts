import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export const ROUND_TRIP_MS = 150;
/** Each direction takes up to this much more or less. */
const JITTER_MS = 15;

export interface SlowProxy {
  readonly port: number;
  /** Through it so far, in both directions, with WebSocket framing. */
  readonly carried: { bytes: number; packets: number };
  close(): void;
}

/** Stands in front of a port on this machine, and delays all that passes. */
export async function startSlowProxy(targetPort: number): Promise<SlowProxy> {
  const carried = { bytes: 0, packets: 0 };
  const sockets = new Set<Socket>();
  const carry = (from: Socket, to: Socket): void => {
    const queue: (() => void)[] = [];
    // Whichever timer fires, the oldest goes first, so the order is kept.
    const delay = (work: () => void): void => {
      queue.push(work);
      setTimeout(() => queue.shift()?.(), ROUND_TRIP_MS / 2 + (Math.random() * 2 - 1) * JITTER_MS);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (data) => {
      carried.bytes += data.length;
      carried.packets++;
      delay(() => to.write(data));
    });
    from.on('close', () => delay(() => to.end()));
    from.on('error', () => to.destroy());
  };
  const server = createServer((client) => {
    const target = connect(targetPort, '127.0.0.1');
    carry(client, target);
    carry(target, client);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    carried,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
