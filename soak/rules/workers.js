import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

/** Soaks the games' rules in their order, one on each core. */
export async function soakAllRules({ rules, seed, ticks }, report) {
  const waiting = [...rules];
  async function work() {
    while (waiting.length > 0) {
      const { id, name } = waiting.shift();
      const [result] = await once(new Worker(new URL(import.meta.url), { workerData: { id, seed, ticks } }), 'message');
      report({ name, ...result });
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

if (!isMainThread) {
  const { soakRules } = await import('./run.js');
  const { default: subject } = await import(`./games/${workerData.id}.js`);
  parentPort.postMessage(soakRules(subject, workerData));
}
