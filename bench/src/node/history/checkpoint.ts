import { deepStrictEqual, equal, notEqual } from 'node:assert/strict';
import { createCheckpoint, createSimulation, hash, restore, type Simulation, snapshot } from '@skitter/engine';
import { GAMES, readGolden } from '../../reference/plays.ts';
import type { Scene } from '../../reference/scene.ts';
import { defineSceneGame } from '../../reference/skitter-game.ts';
import type { Job } from '../job.ts';

/** A scene, or a game of the arcade halfway through its golden replay. */
type Subject = Scene | { readonly id: string };

function start(subject: Subject): Simulation {
  if (!('id' in subject)) return createSimulation(defineSceneGame(subject).game);
  const { seed, options, frames } = readGolden(subject.id);
  const simulation = createSimulation(GAMES[subject.id], { seed, options });
  for (const frame of frames.slice(0, frames.length >> 1)) simulation.step(frame);
  return simulation;
}

const roundTrip =
  (createKeeper: (simulation: Simulation) => { take(): void; load(): void }) =>
  (subject: Subject): Job => {
    const simulation = start(subject);
    const before = hash(simulation);
    const keeper = createKeeper(simulation);
    return {
      work() {
        keeper.take();
        keeper.load();
      },
      check() {
        simulation.step();
        notEqual(hash(simulation), before);
        keeper.load();
        equal(hash(simulation), before);
      },
    };
  };

export default roundTrip(createCheckpoint);

export const throughSnapshot = roundTrip((simulation) => {
  let bytes: Uint8Array;
  return { take: () => (bytes = snapshot(simulation)), load: () => restore(simulation, bytes) };
});

/** The limit. */
export function copyTwice(scene: Scene): Job {
  const { world, game } = start(scene);
  const columns = game.components.flatMap((component) => Object.values(world.columns(component)));
  const copies = columns.map((column) => column.slice().fill(0));
  const originals = columns.map((column) => column.slice());
  return {
    work() {
      for (let i = 0; i < columns.length; i++) copies[i].set(columns[i]);
      for (let i = 0; i < columns.length; i++) columns[i].set(copies[i]);
    },
    check: () => deepStrictEqual(copies, originals),
  };
}
