import { bound, createSimulation, Position, Radius, type System, Velocity } from '@skitter/engine';
import type { Scene } from '../../reference/scene.ts';
import { defineSceneGame } from '../../reference/skitter-game.ts';
import { type Ticker, tickJob } from './ticker.ts';

/** Movement and bounce as the tutorial would have a user write them: a plain function, with nothing bound. */
const fly: System = (world) => {
  const { x, y } = world.columns(Position);
  const { x: vx, y: vy } = world.columns(Velocity);
  const { value: radius } = world.columns(Radius);
  const { tickSeconds } = world;
  const { width, height } = world.game.size;
  for (const critter of world.query(Position, Velocity, Radius)) {
    const r = radius[critter];
    let nextX = x[critter] + vx[critter] * tickSeconds;
    let nextY = y[critter] + vy[critter] * tickSeconds;
    if (nextX < r || nextX > width - r) {
      nextX = 2 * (nextX < r ? r : width - r) - nextX;
      vx[critter] = -vx[critter];
    }
    if (nextY < r || nextY > height - r) {
      nextY = 2 * (nextY < r ? r : height - r) - nextY;
      vy[critter] = -vy[critter];
    }
    x[critter] = nextX;
    y[critter] = nextY;
  }
};

/** The same as the docs teach for a hot system: bound once, and looping by index. It is a copy because a shared body would change what is compiled. */
const hotFly = bound('fly', [Position, Velocity, Radius], (world) => {
  const { x, y } = world.columns(Position);
  const { x: vx, y: vy } = world.columns(Velocity);
  const { value: radius } = world.columns(Radius);
  const { tickSeconds } = world;
  const { width, height } = world.game.size;
  return (critters) => {
    for (let i = 0; i < critters.length; i++) {
      const critter = critters[i];
      const r = radius[critter];
      let nextX = x[critter] + vx[critter] * tickSeconds;
      let nextY = y[critter] + vy[critter] * tickSeconds;
      if (nextX < r || nextX > width - r) {
        nextX = 2 * (nextX < r ? r : width - r) - nextX;
        vx[critter] = -vx[critter];
      }
      if (nextY < r || nextY > height - r) {
        nextY = 2 * (nextY < r ? r : height - r) - nextY;
        vy[critter] = -vy[critter];
      }
      x[critter] = nextX;
      y[critter] = nextY;
    }
  };
});

function createTicker(scene: Scene, rules?: readonly System[]): Ticker {
  const { game, entitiesOf } = defineSceneGame(scene, rules);
  const simulation = createSimulation(game);
  const { world } = simulation;
  return { step: () => simulation.step(), locate: (slot) => world.get(entitiesOf(world)[slot], Position) };
}

export default tickJob(createTicker);
export const plainSystem = tickJob((scene) => createTicker(scene, [fly]));
export const hotSystem = tickJob((scene) => createTicker(scene, [hotFly]));
