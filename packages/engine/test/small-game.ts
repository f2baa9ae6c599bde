import { createSimulation, defineGame } from '@skitter/engine';

/** Starts a game with a field of 1280x720, and whatever else is given. */
export const startGame = (written = {}, start = {}) =>
  createSimulation(defineGame({ id: 'small', size: { width: 1280, height: 720 }, ...written }), start);

/** Starts a game whose `within` runs a function as a system of one tick. */
export function startScripted(written = {}) {
  const waiting = [];
  const simulation = startGame({ ...written, systems: [(world) => waiting.pop()?.(world)] });
  const within = (system, frame = {}) => {
    waiting.push(system);
    return simulation.step(frame);
  };
  return { ...simulation, within };
}
