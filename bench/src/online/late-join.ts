import { createNetwork } from '@skitter/engine/testing';
import { SKITTER } from '../harness/targets.ts';
import type { Figures, Run } from '../harness/workload.ts';
import { defineBouncers } from '../reference/bouncers.ts';
import { advanceAll, joinOnKeys, joinWithoutRules, type Player } from './key-players.ts';
import { ROUND_TRIP_MS } from './slow-proxy.ts';

const FRAME_MS = 1000 / 60;
const MATCH_TICKS = 20 * 60 * 60;
/** What the joiner downloads is charged at 10 Mbit/s. */
const BYTES_PER_MS = 1250;

/**
 * Seconds until a fourth player is in step with a match of 5,000 bodies. The network is simulated, so that 20 minutes pass
 * quickly; the figure adds the real time of everybody's work, and of the download, to the simulated time.
 */
export async function measureLateJoin(run: Run): Promise<Figures> {
  const game = defineBouncers(run.size(5000));
  const network = createNetwork();
  const players: Player[] = [];
  const join = (how: typeof joinOnKeys, roundTripMs: number) => {
    const line = network.createLine({ roundTripMs });
    const settings = { transport: line.transport, now: network.now, code: players[0]?.client.code };
    players.push(how(game, players.length, settings));
    return line;
  };
  const runFrame = (): void => {
    network.advance(FRAME_MS);
    advanceAll(players, FRAME_MS);
  };
  join(joinOnKeys, ROUND_TRIP_MS);
  for (let frame = 0; frame < run.size(MATCH_TICKS); frame++) {
    if (frame === 30 || frame === 60) join(joinWithoutRules, ROUND_TRIP_MS);
    runFrame();
  }

  const [realMs, simulatedMs] = [performance.now(), network.now()];
  const line = join(joinOnKeys, ROUND_TRIP_MS);
  const [host, joiner] = [players[0], players[3]].map(({ runner }) => runner.simulation.world);
  while (joiner.tick < host.tick - 2 || !joiner.players.includes(3)) {
    if (network.now() > simulatedMs + 60_000) throw new Error('The joiner never caught up.');
    runFrame();
  }
  const totalMs = network.now() - simulatedMs + (performance.now() - realMs) + line.bytes / BYTES_PER_MS;
  for (let frame = 0; frame < 150; frame++) runFrame();
  const { confirmed, desyncTick } = players[3].client;
  if (!confirmed || desyncTick !== undefined) throw new Error("The joiner's state differs from the host's.");
  return { [SKITTER]: totalMs / 1000 };
}
