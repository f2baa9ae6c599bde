import {
  audio,
  bounce,
  bouncingApart,
  defineGame,
  entitiesAt,
  Kind,
  movement,
  Position,
  Radius,
  type TypesOf,
  Velocity,
  type World,
} from '@skitter/engine';
import { Critter, spawnCritter } from './critters.ts';

const MAX_COUNT = 1_000_000;
const FULL_RADIUS = 16;
/** The share of the field that colliding critters cover. */
const COVER = 0.25;
/** A click pops the critters that come within this many pixels of it. */
const POP_REACH = 32;

function expectCount(count: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= MAX_COUNT) return;
  throw new RangeError(`The number of critters must be a whole number from 1 to 1,000,000, not ${count}.`);
}

const declaration = defineGame({
  id: 'swarm',
  size: { width: 1280, height: 720 },
  capacity: MAX_COUNT,
  components: [Position, Velocity, Radius, Kind],
  options: { count: 1000 },
  state({ count }) {
    expectCount(count);
    return {
      /** How many critters are alive. */
      count: 0,
      /** Whether they bounce off each other. */
      colliding: false,
      /** Every critter's radius, in pixels. */
      radius: FULL_RADIUS,
    };
  },
  commands: { setCount: { count: 0 }, setColliding: { colliding: false } },
  events: { popped: { x: 0, y: 0, count: 0 } },
  sounds: ['pop'],
});

type Swarm = TypesOf<typeof declaration>;

/** Adds or removes only the difference. The highest ids go and the lowest free ones come, so the columns stay dense. */
function setCount(world: World<Swarm>, count: number): void {
  expectCount(count);
  const { random, game, state } = world;
  const { radius } = state;
  const critters = world.query(Kind);
  for (let i = critters.length - 1; i >= count; i--) world.despawn(critters[i]);
  for (let i = critters.length; i < count; i++) {
    const x = random.range(radius, game.size.width - radius);
    const y = random.range(radius, game.size.height - radius);
    spawnCritter(world, i % 2 ? Critter.bad : Critter.good, x, y, radius);
  }
  state.count = count;
}

/** Only the last number of a tick counts, since a dragged slider sends many. */
function obey(world: World<Swarm>): void {
  let { count } = world.state;
  for (const command of world.input.commands) {
    if (command.type === 'setCount') count = command.count;
    else world.state.colliding = command.colliding;
  }
  if (count !== world.state.count) setCount(world, count);
}

function pop(world: World<Swarm>): void {
  for (const { x, y, button } of world.input.clicks) {
    if (button !== 0) continue;
    const near = entitiesAt(world, { x, y, radius: POP_REACH });
    if (near.length === 0) continue;
    for (const critter of near) world.despawn(critter);
    world.state.count -= near.length;
    world.emit('popped', { x, y, count: near.length });
  }
}

/** Colliding critters shrink with their number, so that they have room to move. */
function resize(world: World<Swarm>): void {
  const { state, game } = world;
  const fitting = Math.sqrt((COVER * game.size.width * game.size.height) / (Math.PI * state.count));
  const radius = state.colliding ? Math.min(FULL_RADIUS, Math.fround(fitting)) : FULL_RADIUS;
  if (radius === state.radius) return;
  state.radius = radius;
  const { value: radii } = world.columns(Radius);
  for (const critter of world.query(Radius)) radii[critter] = radius;
}

// Tiny critters cross many others' paths in a tick, and following each would show nothing that the eye could see.
const bounceOverlapping = /* @__PURE__ */ bouncingApart({ swept: false });

function collide(world: World<Swarm>): void {
  if (world.state.colliding) bounceOverlapping(world);
}

/** The critters of Critters, from one to a million of them. */
export const swarm = defineGame({
  ...declaration,
  setup: (world) => setCount(world, world.options.count),
  systems: [obey, pop, resize, movement, collide, bounce, audio<Swarm>({ cues: { popped: 'pop' } })],
});
