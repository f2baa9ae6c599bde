import { createRunner } from '@skitter/engine';
import { joinRoom, type LinkEvents } from '@skitter/engine/online';
import { defineBouncers } from '../../reference/bouncers.ts';
import { checkRollbacks, DEPTH_TICKS, isHeldOn } from '../../reference/rollback.ts';
import type { Job } from '../job.ts';

const TICK_MS = 1000 / 60;

/** The real client, with a script in place of the relay, which confirms one tick for each that the client runs. */
export default function create({ count }: { count: number }): Job {
  const runner = createRunner(defineBouncers(count));
  const { simulation } = runner;
  const { world } = simulation;
  let frames = 0;
  let relay: LinkEvents;
  const say = (message: object): void => relay.message(JSON.stringify(message));
  const client = joinRoom(runner, {
    now: () => frames * TICK_MS,
    transport(_code, events) {
      relay = events;
      const answer = (text: string | Uint8Array): void => {
        const { type, sentMs } = JSON.parse(text as string);
        if (type === 'ping') say({ type: 'pong', sentMs, match: 1, tick: sentMs / TICK_MS });
      };
      return { send: answer, close() {} };
    },
  });
  const begin = (): void => {
    relay.open();
    say({ type: 'welcome', code: 'B', token: 'B', id: 1, seat: 0, serial: 0 });
    say({ type: 'match', match: 1, tick: 0, start: { seed: 0, options: {}, players: [0, 1] } });
  };
  begin();
  const runFrame = (): void => {
    runner.advance(0);
    runner.step();
    runner.takeFrame();
    frames++;
  };
  while (frames < DEPTH_TICKS) runFrame();

  const counts = { pieces: 0, ticksRun: 0 };
  simulation.afterSystem = (index) => void (index === 0 && counts.ticksRun++);
  return {
    work() {
      const tick = ++counts.pieces;
      say([tick, [tick, 1, tick, isHeldOn(tick) ? { held: ['left'] } : {}]]);
      runFrame();
    },
    check: () => checkRollbacks({ ...counts, heldTicks: world.state.heldTicks, confirmedTick: client.confirmedTick }),
  };
}
