import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RelayHealth } from '@skitter/engine/online';
import { WebSocket } from 'ws';
import type { Figures, Run } from '../harness/workload.ts';
import { createKeyPlayer } from './key-players.ts';

export const ON_TIME = 'Skitter, % of confirmations on time';
export const GROWTH = 'Skitter, kB a second of growth in memory';
export const GROWTH_BESIDE_LOG = 'Skitter, the same less the text of the logs';

const GAME = { id: 'load', version: 1, build: null, tickRate: 60, minPlayers: 4, maxPlayers: 4 };

interface Speaker {
  readonly socket: WebSocket;
  readonly code: string;
  readonly take: ReturnType<typeof createKeyPlayer>;
  serial: number;
  confirmedTick: number;
}

/** Says what a client says, without running a game, so that one process can be 800 players. */
async function connect(url: string, seed: number, room?: string): Promise<Speaker> {
  const socket = new WebSocket(url, { skipUTF8Validation: true });
  await once(socket, 'open');
  const place = room ? { code: room } : { start: { seed, options: {} } };
  socket.send(JSON.stringify({ type: 'hello', protocol: 1, game: GAME, name: '', isSpectator: false, ...place }));
  const { code } = JSON.parse(`${await once(socket, 'message').then(([data]) => data)}`);
  const speaker = { socket, code, take: createKeyPlayer(seed), serial: 0, confirmedTick: 0 };
  socket.on('message', (data) => {
    speaker.confirmedTick = Number.parseInt(`${data}`.slice(1), 10) || speaker.confirmedTick;
  });
  return speaker;
}

function speak(speaker: Speaker, isPingDue: boolean): void {
  const { socket, confirmedTick } = speaker;
  if (confirmedTick === 0) return;
  const frame = speaker.take();
  if (frame.pressed || frame.released) {
    socket.send(JSON.stringify({ type: 'input', match: 1, tick: confirmedTick + 4, serial: ++speaker.serial, frame }));
  }
  if (isPingDue) socket.send(JSON.stringify({ type: 'ping', sentMs: 0, roundTripMs: 0 }));
}

/** One relay process with 200 rooms of four players on keys, all on 127.0.0.1, for a fixed time. */
export async function measureRelayLoad(run: Run): Promise<Figures> {
  const [rooms, seconds] = run.smoke ? [3, 0.5] : [200, 8];
  const child = fork(new URL('relay-process.js', import.meta.url), { execArgv: ['--expose-gc'] });
  const ask = async (request: string): Promise<RelayHealth & { heapBytes: number }> => {
    child.send(request);
    return (await once(child, 'message'))[0];
  };
  const speakers: Speaker[] = [];
  let frame = 0;
  const timer = setInterval(() => {
    frame++;
    for (const [index, speaker] of speakers.entries()) speak(speaker, (frame + index) % 15 === 0);
  }, 1000 / 60);
  try {
    const [url] = await once(child, 'message');
    while (speakers.length < rooms * 4) {
      speakers.push(await connect(url, speakers.length, speakers.length % 4 ? speakers.at(-1)?.code : undefined));
    }
    await sleep(seconds * 250);
    const firstWeight = await ask('weigh');
    const startMs = performance.now();
    // The collection that was just forced is not part of the relay's work.
    await sleep(200);
    const first = await ask('count');
    await sleep(seconds * 1000);
    const last = await ask('weigh');
    const elapsedMs = performance.now() - startMs;
    const confirmations = last.confirmations - first.confirmations;
    if (last.members < rooms * 4 || confirmations < rooms * seconds * 9) throw new Error('The relay lost rooms.');
    const grownBytes = last.heapBytes - firstWeight.heapBytes;
    return {
      [ON_TIME]: 100 * (1 - (last.lateConfirmations - first.lateConfirmations) / confirmations),
      [GROWTH]: grownBytes / elapsedMs,
      [GROWTH_BESIDE_LOG]: (grownBytes - (last.logBytes - firstWeight.logBytes)) / elapsedMs,
    };
  } finally {
    clearInterval(timer);
    for (const { socket } of speakers) socket.terminate();
    child.kill();
  }
}
