import { deepStrictEqual, equal, notEqual } from 'node:assert/strict';
import { createSimulation, hash, Position, restore, type Simulation, snapshot } from '@skitter/engine';
import { checkPositions } from '../../reference/positions.ts';
import type { Scene } from '../../reference/scene.ts';
import { defineSceneGame } from '../../reference/skitter-game.ts';
import type { Job } from '../job.ts';

interface Subject {
  readonly simulation: Simulation;
  /** A simulation of the same game with nothing in it. */
  createEmpty(): Simulation;
  /** Throws unless a simulation holds the scene's critters, and they move on as they should. */
  verify(other: Simulation): void;
}

function createSubject(scene: Scene): Subject {
  const { game, entitiesOf } = defineSceneGame(scene);
  const simulation = createSimulation(game);
  return {
    simulation,
    createEmpty: () => createSimulation({ ...game, setup: undefined }),
    verify(other) {
      other.step();
      checkPositions(scene, 1, (slot) => other.world.get(entitiesOf(simulation.world)[slot], Position));
    },
  };
}

export function takeSnapshot(scene: Scene): Job {
  const { simulation, createEmpty, verify } = createSubject(scene);
  let bytes: Uint8Array;
  return {
    work: () => (bytes = snapshot(simulation)),
    check() {
      const copy = createEmpty();
      restore(copy, bytes);
      verify(copy);
    },
  };
}

export function takeHash(scene: Scene): Job {
  const { simulation } = createSubject(scene);
  let text: string;
  return {
    work: () => (text = hash(simulation)),
    check() {
      equal(text, hash(createSimulation(simulation.game)));
      simulation.world.columns(Position).x[scene.count]++;
      notEqual(text, hash(simulation));
    },
  };
}

/** The limit of a snapshot. */
export function copyColumns(scene: Scene): Job {
  const { world, game } = createSubject(scene).simulation;
  const columns = game.components.flatMap((component) => Object.values(world.columns(component)));
  let copies: unknown;
  return {
    work: () => (copies = columns.map((column) => column.slice())),
    check: () => deepStrictEqual(copies, columns),
  };
}

/** Into an empty simulation, where it has to create every entity. */
export function restoreAll(scene: Scene): Job {
  const { simulation, createEmpty, verify } = createSubject(scene);
  const bytes = snapshot(simulation);
  let copy: Simulation;
  return { prepare: () => (copy = createEmpty()), work: () => restore(copy, bytes), check: () => verify(copy) };
}

/** The limit of a restore. */
export function spawnAll(scene: Scene): Job {
  const { simulation, createEmpty, verify } = createSubject(scene);
  let copy: Simulation;
  return {
    prepare: () => (copy = createEmpty()),
    work: () => simulation.game.setup?.(copy.world),
    check: () => verify(copy),
  };
}
