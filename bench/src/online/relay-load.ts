import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RelayHealth } from '@skitter/engine/online';
import { WebSocket } from 'ws';
import { type Figures, median, type Run } from '../harness/workload.ts';
import { createKeyPlayer } from './key-players.ts';

export const ON_TIME = 'Skitter, % of confirmations on time';
export const GROWTH = 'Skitter, kB a second of growth in memory';
/** The heap of a relay that keeps nothing drifts by less than this. One that kept its hashes would fail, and its logs, by far. */
export const NOISE_KB_PER_SECOND = 5;
const WEIGHINGS = 11;

const GAME = { id: 'load', version: 1, build: null, tickRate: 60, minPlayers: 4, maxPlayers: 4 };

interface Speaker {
  readonly socket: WebSocket;
  readonly code: string;
  readonly take: ReturnType<typeof createKeyPlayer>;
  serial: number;
  confirmedTick: number;
  /** The last tick whose hash it has reported. */
  reportedTick: number;
}

/** Says what a client says, without running a game, so that one process can be 800 players. */
async function connect(url: string, seed: number, room?: string): Promise<Speaker> {
  const socket = new WebSocket(url, { skipUTF8Validation: true });
  await once(socket, 'open');
  const place = room ? { code: room } : { start: { seed, options: {} } };
  socket.send(JSON.stringify({ type: 'hello', protocol: 1, game: GAME, name: '', isSpectator: false, ...place }));
  const { code } = JSON.parse(`${await once(socket, 'message').then(([data]) => data)}`);
  const speaker = { socket, code, take: createKeyPlayer(seed), serial: 0, confirmedTick: 0, reportedTick: 0 };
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
  if (!isPingDue) return;
  const tick = confirmedTick - (confirmedTick % GAME.tickRate);
  const confirmed = tick > speaker.reportedTick ? { match: 1, tick, hash: `${tick}`.padStart(16, '0') } : undefined;
  speaker.reportedTick = tick;
  socket.send(JSON.stringify({ type: 'ping', sentMs: 0, roundTripMs: 0, confirmed }));
}

/** The median of the slopes between all pairs of points, which one stray point cannot move. */
const slopeOf = (points: readonly { atMs: number; bytes: number }[]): number =>
  median(
    points.flatMap((to, index) =>
      points.slice(0, index).map((from) => (to.bytes - from.bytes) / (to.atMs - from.atMs)),
    ),
  );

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
    const first = await ask('count');
    await sleep(seconds * 1000);
    const last = await ask('count');
    const confirmations = last.confirmations - first.confirmations;

    // Forced collections are not part of the relay's work, so memory is weighed after the timing.
    const weights = [];
    let health = await ask('weigh');
    while (weights.length < WEIGHINGS) {
      await sleep(seconds * 250);
      health = await ask('weigh');
      weights.push({ atMs: performance.now(), bytes: health.heapBytes });
    }
    const isWhole = health.members === rooms * 4 && health.logBytes > last.logBytes;
    if (!isWhole || confirmations < rooms * seconds * 9) throw new Error('The relay lost rooms.');
    return {
      [ON_TIME]: 100 * (1 - (last.lateConfirmations - first.lateConfirmations) / confirmations),
      [GROWTH]: slopeOf(weights),
    };
  } finally {
    clearInterval(timer);
    for (const { socket } of speakers) socket.terminate();
    child.kill();
  }
}
