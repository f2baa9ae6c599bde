import type { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { attachRelay, type RelayOptions } from './attach.ts';

/** The part of Vite's dev and preview servers that is needed. */
interface ViteServer {
  readonly httpServer: EventEmitter | null;
  readonly middlewares: {
    use(handle: (request: IncomingMessage, response: ServerResponse, next: () => void) => void): unknown;
  };
}

/**
 * Adds a relay to Vite's dev and preview servers, so that two tabs can play with no set-up.
 *
 * @example export default defineConfig({ plugins: [relayPlugin()] });
 */
export function relayPlugin(
  options?: RelayOptions,
): { name: string } & Record<'configureServer' | 'configurePreviewServer', (server: ViteServer) => void> {
  const configure = ({ httpServer, middlewares }: ViteServer): void => {
    // Vitest runs Vite with no server.
    if (!httpServer) return;
    const relay = attachRelay(httpServer, options);
    middlewares.use((request, response, next) => relay.answerHealth(request, response) || next());
    httpServer.once('close', relay.close);
  };
  return { name: 'skitter-relay', configureServer: configure, configurePreviewServer: configure };
}
