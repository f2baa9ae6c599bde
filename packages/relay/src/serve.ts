import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { type AttachedRelay, attachRelay, type RelayOptions } from './attach.ts';

export interface ServeOptions extends RelayOptions {
  /** 0 takes any free port. Default 4180. */
  readonly port?: number;
  /** Default 127.0.0.1, which only this computer can reach. */
  readonly host?: string;
  /** Answers all other requests, such as those for the game's files. Default: 404. */
  readonly fallback?: RequestListener;
}

export interface RunningRelay extends Omit<AttachedRelay, 'answerHealth'> {
  readonly port: number;
  /** What to give a client: `ws://127.0.0.1:4180/relay`. */
  readonly url: string;
}

const notFound: RequestListener = (_request, response) => void response.writeHead(404).end();

/** Starts a relay on a port of its own. Rejects if the port is taken. */
export async function serveRelay(options: ServeOptions = {}): Promise<RunningRelay> {
  const { port = 4180, host = '127.0.0.1', fallback = notFound, ...rest } = options;
  const server = createServer(
    (request, response) => relay.answerHealth(request, response) || fallback(request, response),
  );
  const relay = attachRelay(server, rest);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await relay.close();
    throw error;
  }
  const { port: taken } = server.address() as AddressInfo;
  return {
    port: taken,
    url: `ws://${isIPv6(host) ? `[${host}]` : host}:${taken}/relay`,
    health: relay.health,
    async close() {
      server.close();
      await relay.close();
      server.closeAllConnections();
    },
  };
}
