import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { UsageError } from './usage-error.ts';

const HOST = '127.0.0.1';
/** Browsers keep scores and saves by port, so it should be the same each time. */
const USUAL_PORT = 4173;

/** Serves a built site to this computer alone, until the process ends. */
export async function serve(folder: string, wantedPort?: string): Promise<void> {
  if (wantedPort !== undefined && !(/^\d+$/.test(wantedPort) && Number(wantedPort) < 65_536)) {
    throw new UsageError(`--port needs a number from 0 to 65535, not "${wantedPort}".`);
  }
  const sendFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // A page's addresses are relative to its folder, so /critters must become /critters/.
    const [, page, query = ''] = request.url?.match(/^(\/[\w-]+)(\?.*)?$/) ?? [];
    if (page) response.writeHead(302, { location: `${page}/${query}` }).end();
    else sendFile(request, response);
  });
  try {
    await once(server.listen(Number(wantedPort ?? USUAL_PORT), HOST), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (wantedPort) throw new Error(`Port ${wantedPort} is taken. Choose another, or leave --port out.`);
    console.log(`Port ${USUAL_PORT} is taken, so the scores and saves made there will not show.`);
    await once(server.listen(0, HOST), 'listening');
  }
  console.log(`The arcade is at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
}
