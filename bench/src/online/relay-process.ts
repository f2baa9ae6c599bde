// A relay in a process of its own. Each message gets its health, and with 'weigh' the heap that is left after a collection.
import { serveRelay } from '@skitter/relay';

const relay = await serveRelay({ port: 0 });
process.on('message', (request) => {
  const health = relay.health();
  if (request === 'weigh') globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  process.send?.({ ...health, heapBytes: heapUsed + external });
});
process.on('disconnect', () => process.exit());
process.send?.(relay.url);
