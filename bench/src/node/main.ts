// The process of one contestant. Each message from the harness gets one answer.
import type { Job } from './job.ts';

export type Request = { readonly workMs: number } | 'check';

const [file, name, settings] = process.argv.slice(2);
const job: Job = (await import(`./${file}.js`))[name](JSON.parse(settings));

/** The thread used no more than the time that passed, and no more than the whole process used. */
function timeMs(repeats: number): number {
  job.prepare?.();
  const usage = process.cpuUsage();
  const startMs = performance.now();
  for (let left = repeats; left; left--) job.work();
  const elapsedMs = performance.now() - startMs;
  const { user, system } = process.cpuUsage(usage);
  // Windows counts CPU time in steps of 16 ms.
  return process.platform === 'win32' ? elapsedMs : Math.min(elapsedMs, (user + system) / 1000);
}

/** The mean time of as many pieces of work as fill `workMs`. */
function sample(workMs: number): number {
  let [spentMs, done] = [0, 0];
  do {
    const repeats = job.prepare ? 1 : Math.ceil((done + 1) / 2);
    spentMs += timeMs(repeats);
    done += repeats;
  } while (spentMs < workMs);
  return spentMs / done;
}

// The system's own record of the peak would not do: on Linux it starts at the size of the process that forked this one.
let peakBytes = process.memoryUsage.rss();

// The answer to a check is the most memory that the process held after its set-up or any sample, in bytes.
process.on('message', (request: Request) => {
  const answer = request === 'check' ? peakBytes : sample(request.workMs);
  peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
  if (request === 'check') job.check();
  process.send?.(answer);
});
process.send?.(0);
