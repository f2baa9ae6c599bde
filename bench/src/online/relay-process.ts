// A relay in a process of its own. Each message gets its health, and with 'weigh' the data that is left after a collection.
import { getHeapCodeStatistics } from 'node:v8';
import { serveRelay } from '@skitter/relay';

/** The heap and its buffers, less compiled code, which goes on growing for the first minute or so. */
function weigh(): number {
  // Buffers are freed only as the next collection begins.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  const code = getHeapCodeStatistics();
  return heapUsed + external - code.code_and_metadata_size - code.bytecode_and_metadata_size;
}

const relay = await serveRelay({ port: 0 });
process.on('message', (request) => process.send?.({ ...relay.health(), heapBytes: request === 'weigh' ? weigh() : 0 }));
process.on('disconnect', () => process.exit());
process.send?.(relay.url);
