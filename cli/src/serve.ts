import type { RequestListener } from 'node:http';
import { networkInterfaces } from 'node:os';
import { type RunningRelay, type ServeOptions, serveRelay } from '@skitter/relay';
import sirv from 'sirv';
import { UsageError } from './usage-error.ts';

/** Browsers keep scores and saves by port, so it should be the same each time. */
const USUAL_PORT = 4173;
const RELAY_PORT = 4180;

interface Flags {
  readonly port?: string;
  readonly host?: string;
  readonly prefix?: string;
  readonly 'behind-proxy'?: boolean;
}

const isTaken = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'EADDRINUSE';

function portOf({ port }: Flags): number | undefined {
  if (port === undefined) return undefined;
  if (/^\d+$/.test(port) && Number(port) < 65_536) return Number(port);
  throw new UsageError(`--port needs a number from 0 to 65535, not "${port}".`);
}

/** Listens until Ctrl+C or a service manager's signal, and then tells every room that it has ended. */
async function listen(options: ServeOptions): Promise<RunningRelay> {
  if (options.host === '') throw new UsageError('--host needs an address.');
  try {
    const relay = await serveRelay(options);
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, relay.close);
    return relay;
  } catch (error) {
    if (isTaken(error)) (error as Error).message = `Port ${options.port} is taken. Choose another with --port.`;
    throw error;
  }
}

/** Runs a relay alone. */
export async function runRelay(flags: Flags): Promise<void> {
  const { host, prefix } = flags;
  if (prefix !== undefined && !/^[A-Z]$/.test(prefix))
    throw new UsageError(`--prefix needs one capital letter, not "${prefix}".`);
  const { url } = await listen({
    port: portOf(flags) ?? RELAY_PORT,
    host,
    prefix,
    isBehindProxy: flags['behind-proxy'],
  });
  console.log(`The relay is at ${url} and reports its health at ${url.replace('ws', 'http')}/health (Ctrl+C stops it)`);
}

/** Serves a built site and a relay on one port. */
export async function serveArcade(folder: string, flags: Flags): Promise<void> {
  const { host } = flags;
  const port = portOf(flags);
  const sendFile = sirv(folder, { dev: true, etag: true });
  const fallback: RequestListener = (request, response) => {
    // A page's addresses are relative to its folder, so /critters must become /critters/.
    const [, page, query = ''] = request.url?.match(/^(\/[\w-]+)(\?.*)?$/) ?? [];
    if (page) response.writeHead(302, { location: `${page}/${query}` }).end();
    else sendFile(request, response);
  };
  const relay = await listen({ port: port ?? USUAL_PORT, host, fallback }).catch((error) => {
    if (port !== undefined || !isTaken(error)) throw error;
    console.log(`Port ${USUAL_PORT} is taken, so the scores and saves made there will not show.`);
    return listen({ port: 0, host, fallback });
  });
  const isEverywhere = host === '0.0.0.0' || host === '::';
  console.log(
    `The arcade is at http://${isEverywhere ? `127.0.0.1:${relay.port}` : new URL(relay.url).host}/ (Ctrl+C stops it)`,
  );
  for (const card of isEverywhere ? Object.values(networkInterfaces()).flat() : []) {
    if (card?.family === 'IPv4' && !card.internal) console.log(`For phones: http://${card.address}:${relay.port}/`);
  }
}
