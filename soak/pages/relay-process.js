// A relay and the site, in a process of their own. Each message gets a measurement of it.
import { text } from 'node:stream/consumers';
import { getHeapSnapshot } from 'node:v8';
import { serveRelay } from '@skitter/relay';
import sirv from 'sirv';

const relay = await serveRelay({ port: 0, fallback: sirv(process.argv[2], { dev: true }) });
process.on('message', async () => {
  process.send({ ...relay.health(), snapshot: await text(getHeapSnapshot()) });
});
process.on('disconnect', () => process.exit());
process.send(relay.port);
