import { setTimeout as sleep } from 'node:timers/promises';
import { webSocketTransport } from '@skitter/engine/online';
import { serveRelay } from '@skitter/relay';
import { WebSocket } from 'ws';
import { SKITTER } from '../harness/targets.ts';
import type { Figures, Run } from '../harness/workload.ts';
import { defineBouncers } from '../reference/bouncers.ts';
import { joinOnKeys, playInRealTime } from './key-players.ts';
import { startSlowProxy } from './slow-proxy.ts';

const PLAYERS = 4;
/** The headers of IPv4 and of TCP with timestamps. */
const PACKET_HEADER_BYTES = 52;

/** Kilobytes a second for each player, in both directions together. */
export async function measureTraffic(run: Run): Promise<Figures> {
  const seconds = run.smoke ? 0.5 : 4;
  const relay = await serveRelay({ port: 0 });
  const proxy = await startSlowProxy(relay.port);
  const transport = webSocketTransport(`ws://127.0.0.1:${proxy.port}/relay`, WebSocket);
  const game = defineBouncers(100);
  const players = [joinOnKeys(game, 0, { transport })];
  const stop = playInRealTime(players);
  try {
    for (let tries = 0; !players[0].client.code && tries < 100; tries++) await sleep(50);
    const { code } = players[0].client;
    while (players.length < PLAYERS) players.push(joinOnKeys(game, players.length, { transport, code }));
    await sleep(1500);
    const before = { ...proxy.carried };
    await sleep(seconds * 1000);
    for (const { runner, client } of players) {
      if (runner.simulation.world.players.length < PLAYERS || client.desyncTick)
        throw new Error('The match went wrong.');
    }
    const [bytes, packets] = [proxy.carried.bytes - before.bytes, proxy.carried.packets - before.packets];
    const rate = (total: number): number => total / 1000 / seconds / PLAYERS;
    return {
      [SKITTER]: rate(bytes),
      'Skitter with the TCP/IP headers of those packets': rate(bytes + packets * PACKET_HEADER_BYTES),
    };
  } finally {
    stop();
    proxy.close();
    await relay.close();
  }
}
