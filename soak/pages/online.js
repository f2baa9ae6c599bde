import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRunner } from '@skitter/engine';
import { joinRoom, webSocketTransport } from '@skitter/engine/online';
import { stampede } from '@skitter/game';
import { WebSocket } from 'ws';
import { describePlay, fetchReplay, openGame } from './game.js';
import { parseHeap, weigh } from './heap.js';
import { measure } from './measure.js';
import { createVisitor } from './visitor.js';

/** Added to each page's round trip, so that it guesses and corrects as it would on the internet. */
const DELAY_MS = 100;
/** Its listeners vary by two from one moment to the next. */
const PAGE_ALLOWED = { listeners: 4 };
const WATCH_WITHIN_MS = 90_000;
/** A relay that keeps its log or its hashes in memory grows by more than this in a few minutes. */
const RELAY_ALLOWED = { heapBytes: 40_000 };

/** A spectator in Node comes, gets a snapshot and the whole log, compares a hash, and goes. */
async function watchBriefly(url, code) {
  const runner = createRunner(stampede);
  const client = joinRoom(runner, {
    transport: webSocketTransport(url, WebSocket),
    code,
    isSpectator: true,
    build: null,
  });
  const endMs = Date.now() + WATCH_WITHIN_MS;
  try {
    while (client.isCatchingUp || !client.confirmed || client.recording.frames.length < client.confirmedTick) {
      if (client.ending || Date.now() > endMs)
        throw new Error(`A spectator could not follow: ${client.ending?.message}`);
      runner.advance(50);
      runner.takeFrame();
      await sleep(50);
    }
  } finally {
    client.leave();
  }
}

/** Runs in the page. */
function expectInStep() {
  const { ending, desyncTick, match, corrections } = window.skitter.online;
  if (ending) throw new Error(`The page lost its room: ${ending.message}`);
  if (desyncTick !== undefined) throw new Error(`The players' games differ at tick ${desyncTick}`);
  if (match !== 1) throw new Error('The match did not last');
  return corrections;
}

/** One long match of Stampede between two pages, through a relay in a process of its own, with passing spectators. */
export async function visitMatch({ seed, random, newPage, folder, historyPath, onEnd }) {
  const relay = fork(new URL('relay-process.js', import.meta.url), [folder], { serialization: 'advanced' });
  onEnd(() => relay.kill());
  const [port] = await once(relay, 'message');
  const origin = `http://127.0.0.1:${port}/`;

  const host = await openGame(newPage, `${origin}stampede/?debug&renderer=canvas&host&seed=${seed}`);
  const code = await (await host.waitForFunction(() => window.skitter.online?.code)).jsonValue();
  const guest = await openGame(newPage, `${origin}stampede/?debug&renderer=canvas&room=${code}`);
  const pages = [host, guest];
  for (const page of pages) {
    await page.waitForFunction(() => window.skitter.simulation.world.players.length === 2);
    await page.evaluate((delayMs) => {
      window.skitter.app.runner.source.addedDelayMs = delayMs;
      window.soak.begin();
    }, DELAY_MS);
  }
  const spectators = () => watchBriefly(`ws://127.0.0.1:${port}/relay`, code).then(() => true);
  const visitors = [
    createVisitor(host, 'stampede', random, { isOnline: true, moreDetours: { spectators } }),
    createVisitor(guest, 'stampede', random, { isOnline: true }),
  ];

  async function measurePage(page, index) {
    await visitors[index].settle();
    await page.evaluate(expectInStep);
    return { ...(await measure(page)), allowed: PAGE_ALLOWED };
  }
  async function measureRelay() {
    relay.send('measure');
    const [{ snapshot, rooms, logBytes }] = await once(relay, 'message');
    return { ...weigh(parseHeap(snapshot)), rooms, logBytes, allowed: RELAY_ALLOWED };
  }
  return {
    visitors,
    async measure() {
      const [hostSample, guestSample] = await Promise.all(pages.map(measurePage));
      return { host: hostSample, guest: guestSample, relay: await measureRelay() };
    },
    async describe() {
      const corrections = await host.evaluate(expectInStep);
      if (corrections === 0) throw new Error('The host corrected no guess');
      return `${await describePlay(host)}; ${corrections} corrections`;
    },
    replay: () => fetchReplay(host, origin + historyPath),
  };
}
