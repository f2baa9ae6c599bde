import { randomInt } from 'node:crypto';
import type { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { createRelay, RELAY_LIMITS, type Relay, type RelayHealth, type RelaySettings } from '@skitter/engine/online';
import { type WebSocket, WebSocketServer } from 'ws';
import { createLogFile } from './log-file.ts';

/** A socket that answers no ping in this time is dead. A browser answers even while its page is frozen. */
const PING_EVERY_MS = 10_000;
/** The relay sends nothing new to a slow reader, so only a broken one gets this far behind. */
const MAX_BUFFERED_BYTES = RELAY_LIMITS.snapshotBytes + 4 * 1024 * 1024;
/** How long clients have to take in the end of their room before their sockets are destroyed. */
const CLOSE_WITHIN_MS = 1000;

export interface RelayOptions extends Pick<RelaySettings, 'prefix' | 'limits'> {
  /** Take each client's address from the last entry of `X-Forwarded-For`. Only a proxy of your own may be trusted with this. */
  readonly isBehindProxy?: boolean;
}

export interface AttachedRelay {
  health(): RelayHealth;
  /** Answers a request for `relay/health` with `health()` as JSON, and says whether it was one. */
  answerHealth(request: IncomingMessage, response: ServerResponse): boolean;
  /** Ends every room, tells its members why, and resolves once their sockets are closed. */
  close(): Promise<void>;
}

const pathOf = ({ url = '' }: IncomingMessage): string => url.split('?')[0];

/** Makes an HTTP server take WebSockets on any path that ends in `/relay`. It leaves all others alone. */
export function attachRelay(server: EventEmitter, { isBehindProxy, ...settings }: RelayOptions = {}): AttachedRelay {
  const relay = createRelay({ now: () => performance.now(), randomInt, createLogFile, ...settings });
  const maxPayload = settings.limits?.messageBytes ?? RELAY_LIMITS.messageBytes;
  const sockets = new WebSocketServer({ noServer: true, maxPayload, perMessageDeflate: false });
  const unanswered = new WeakSet<WebSocket>();

  const upgrade = (request: IncomingMessage, stream: Duplex, head: Buffer): void => {
    if (!pathOf(request).endsWith('/relay')) {
      // Node leaves an upgrade to its listeners, so one that nobody else will look at must be closed here.
      if (server.listenerCount('upgrade') === 1) stream.destroy();
      return;
    }
    const forwarded = isBehindProxy
      ? `${request.headers['x-forwarded-for'] ?? ''}`.split(',').pop()?.trim()
      : undefined;
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on('pong', () => unanswered.delete(socket));
      connect(relay, socket, forwarded || `${request.socket.remoteAddress}`);
    });
  };
  server.on('upgrade', upgrade);

  let clock: NodeJS.Timeout;
  const update = (): void => {
    clock = setTimeout(update, Math.ceil(relay.update())).unref();
  };
  update();
  const pings = setInterval(() => {
    for (const socket of sockets.clients) {
      if (unanswered.has(socket)) socket.terminate();
      else socket.ping();
      unanswered.add(socket);
    }
  }, PING_EVERY_MS).unref();

  return {
    health: relay.health,
    answerHealth(request, response) {
      if (!pathOf(request).endsWith('/relay/health')) return false;
      response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
      response.end(JSON.stringify(relay.health()));
      return true;
    },
    async close() {
      server.off('upgrade', upgrade);
      clearTimeout(clock);
      clearInterval(pings);
      relay.close();
      const impatience = setTimeout(() => {
        for (const socket of sockets.clients) socket.terminate();
      }, CLOSE_WITHIN_MS);
      await new Promise((resolve) => sockets.close(resolve));
      clearTimeout(impatience);
    },
  };
}

function connect(relay: Relay, socket: WebSocket, address: string): void {
  const connection = relay.accept({
    address,
    bufferedBytes: () => socket.bufferedAmount,
    send: (data) => (socket.bufferedAmount > MAX_BUFFERED_BYTES ? socket.terminate() : socket.send(data)),
    close: () => socket.close(),
  });
  socket.on('message', (data: Buffer, isBinary) => connection.receive(isBinary ? data : data.toString()));
  socket.on('close', connection.closed);
  // `ws` closes the socket after an error, such as an oversized message. With no listener it would end the process.
  socket.on('error', () => {});
}
