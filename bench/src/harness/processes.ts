import { fork } from 'node:child_process';
import type { Request } from '../node/main.ts';
import { type Figures, interleave, medians, type Run } from './workload.ts';

/** By name: a file in node/, what it is given, and its export if that is not the default one. */
export type NodeEntries = Readonly<Record<string, readonly [file: string, settings: object, name?: string]>>;

const WARM_UP_MS = 300;
const SAMPLE_MS = 15;

interface Child {
  /** Without a request, waits until the contestant is set up. */
  ask(request?: Request): Promise<number>;
  stop(): void;
}

function startChild(name: string, [file, settings, exported = 'default']: NodeEntries[string]): Child {
  const child = fork(new URL('../node/main.js', import.meta.url), [file, exported, JSON.stringify(settings)], {
    env: { ...process.env, NODE_ENV: 'production' },
    execArgv: [],
    silent: true,
  });
  let errors = '';
  child.stderr?.on('data', (text) => (errors += text));
  const ended = new Promise((resolve) => child.on('close', resolve));
  return {
    stop: () => child.kill(),
    ask: (request) =>
      new Promise((resolve, reject) => {
        child.once('message', resolve);
        ended.then(() =>
          reject(new Error(`${name}: ${/^\w*Error.*/m.exec(errors)?.[0] ?? (errors || 'It was killed.')}`)),
        );
        if (request) child.send(request);
      }),
  };
}

/** Gives each contestant a fresh process. The figures are CPU time per piece of work, and the peak of resident memory. */
export async function measureJobs(run: Run, entries: NodeEntries): Promise<{ ms: Figures; bytes: Figures }> {
  const children = new Map<string, Child>();
  try {
    const samplers: Record<string, () => Promise<number>> = {};
    for (const [name, entry] of Object.entries(entries)) {
      if (!run.wants(name)) continue;
      run.say(`warming up ${name}`);
      const child = startChild(name, entry);
      children.set(name, child);
      await child.ask();
      await child.ask({ workMs: run.smoke ? 0 : WARM_UP_MS });
      samplers[name] = () => child.ask({ workMs: run.smoke ? 0 : SAMPLE_MS });
    }
    const ms = medians(await interleave(run, samplers));
    const bytes: Record<string, number> = {};
    for (const [name, child] of children) {
      run.say(`checking ${name}`);
      bytes[name] = await child.ask('check');
    }
    return { ms, bytes };
  } finally {
    for (const child of children.values()) child.stop();
  }
}

export const timeJobs = async (run: Run, entries: NodeEntries): Promise<Figures> =>
  (await measureJobs(run, entries)).ms;

/** The JIT compiler can settle on different code in each process, so this gives each contestant three. */
export async function timeJobsThrice(run: Run, entries: NodeEntries): Promise<Record<string, number[]>> {
  const rounds: Figures[] = [];
  while (rounds.length < (run.smoke ? 1 : 3)) rounds.push(await timeJobs(run, entries));
  return Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, rounds.map((figures) => figures[name])]));
}
