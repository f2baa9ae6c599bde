// The rules: they turn a seed and inputs into a world, 60 ticks a second, and know nothing of the browser.
import {
  defineComponent,
  defineGame,
  movement,
  Position,
  steering,
  type TypesOf,
  Velocity,
  type World,
  wrapping,
} from '@skitter/engine';

export const Hero = defineComponent('Hero');
/** Pixels per second. */
const SPEED = 300;

const declaration = defineGame({
  id: 'blank',
  size: { width: 960, height: 540 },
  components: [Position, Velocity, Hero],
  actions: ['left', 'right', 'up', 'down'],
});
export type MyGame = TypesOf<typeof declaration>;

function setup(world: World<MyGame>): void {
  world.spawn(Hero(), Position({ x: 480, y: 270 }), Velocity());
}

function steer(world: World<MyGame>): void {
  const x = steering(world, 'left', 'right') * SPEED;
  const y = steering(world, 'up', 'down') * SPEED;
  for (const hero of world.query(Hero)) world.set(hero, Velocity({ x, y }));
}

export const game = defineGame({ ...declaration, setup, systems: [steer, movement, wrapping()] });
