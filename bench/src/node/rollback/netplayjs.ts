import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { fromRoot } from '../../harness/paths.ts';
import { checkRollbacks, createBodies, DEPTH_TICKS, isHeldOn } from '../../reference/rollback.ts';
import { HEIGHT, WIDTH } from '../../reference/scene.ts';
import type { Job } from '../job.ts';

// NetplayJS's bundle needs a page and does not export its rollback, so that is built from the source in its package.
const source = (path: string): string => fromRoot(`bench/node_modules/netplayjs/src/${path}.ts`);
const outDir = fromRoot('bench/dist/netplayjs');
await build({
  logLevel: 'error',
  configFile: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir,
    rolldownOptions: { input: { types: source('types'), rollback: source('netcode/rollback') } },
  },
});
const load = (name: string) => import(pathToFileURL(`${outDir}/${name}.js`).href);
const { NetplayInput, NetplayPlayer, NetplayState } = await load('types');
const { RollbackNetcode } = await load('rollback');

class Key extends NetplayInput {
  isHeld = false;
}

const keyOn = (tick: number): Key => Object.assign(new Key(), { isHeld: isHeldOn(tick) });

/** The host's side, which needs no state from the other. The state goes through NetplayJS's own serialiser. */
export default function create({ count }: { count: number }): Job {
  const counts = { pieces: 0, ticksRun: 0 };
  const [local, remote] = [new NetplayPlayer(0, true, true), new NetplayPlayer(1, false, false)];
  class Bouncers extends NetplayState {
    bodies = createBodies(count);
    heldTicks = 0;
    tick(inputs: Map<unknown, Key>): void {
      counts.ticksRun++;
      if (inputs.get(remote)?.isHeld) this.heldTicks++;
      for (const body of this.bodies) {
        body.x += body.vx / 60;
        body.y += body.vy / 60;
        if (body.x < 0 || body.x > WIDTH) body.vx = -body.vx;
        if (body.y < 0 || body.y > HEIGHT) body.vy = -body.vy;
      }
    }
  }
  const state = new Bouncers();
  const resting = new Map([local, remote].map((player) => [player, new Key()]));
  const ignore = (): void => {};
  const netcode = new RollbackNetcode(
    true,
    state,
    [local, remote],
    resting,
    30,
    null,
    16,
    () => new Key(),
    ignore,
    ignore,
  );
  for (let tick = 0; tick < DEPTH_TICKS; tick++) netcode.tick();
  counts.ticksRun = 0;
  return {
    work() {
      netcode.onRemoteInput(++counts.pieces, remote, keyOn(counts.pieces));
      netcode.tick();
    },
    check: () => checkRollbacks({ ...counts, heldTicks: state.heldTicks, confirmedTick: counts.pieces }),
  };
}
