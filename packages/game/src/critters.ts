import {
  audio,
  bounce,
  defineGame,
  during,
  type Entity,
  hypot,
  Kind,
  movement,
  Position,
  Radius,
  type TypesOf,
  Velocity,
  type World,
} from '@skitter/engine';

/** The values of `Kind`. The net removes good critters, and the spray bad ones. */
export const Critter = { good: 0, bad: 1 } as const;

const CRITTERS_PER_ROUND = 10;
const RADIUS = 32;
const SCATTER_SECONDS = 1;
/** Pixels per second: the limit on each axis, and the least that counts as moving. */
const MAX_SPEED = 450;
const MIN_SPEED = 60;

const declaration = defineGame({
  id: 'critters',
  size: { width: 1280, height: 720 },
  components: [Position, Velocity, Radius, Kind],
  modes: ['title', 'scatter', 'playing', 'won', 'lost'],
  actions: ['start'],
  state: () => ({
    round: 1,
    /** The kind that the tool in hand removes. */
    tool: Critter.good as number,
    /** The round's clock. */
    seconds: 0,
  }),
  events: {
    roundStarted: { round: 0 },
    toolUsed: { tool: 0, x: 0, y: 0 },
    critterRemoved: { kind: 0, x: 0, y: 0 },
    roundWon: { round: 0, seconds: 0 },
    gameLost: { round: 0, tool: 0, x: 0, y: 0 },
  },
  sounds: ['net', 'spray', 'catch', 'kill', 'gameOver', 'roundWon', 'theme'],
});

type Critters = TypesOf<typeof declaration>;

/** Spawns a critter that flies off in a random direction. */
export function spawnCritter(world: World, kind: number, x: number, y: number, radius: number): Entity {
  const velocity = { x: 0, y: 0 };
  while (hypot(velocity.x, velocity.y) < MIN_SPEED) {
    velocity.x = world.random.range(-MAX_SPEED, MAX_SPEED);
    velocity.y = world.random.range(-MAX_SPEED, MAX_SPEED);
  }
  return world.spawn(Position({ x, y }), Velocity(velocity), Radius({ value: radius }), Kind({ value: kind }));
}

/** Clears the field, and lets out critters from its middle, good and bad by turns. */
export function releaseCritters(world: World, count: number): void {
  const { width, height } = world.game.size;
  for (const critter of world.query(Kind)) world.despawn(critter);
  for (let i = 0; i < count; i++)
    spawnCritter(world, i % 2 ? Critter.bad : Critter.good, width / 2, height / 2, RADIUS);
}

function awaitStart(world: World<Critters>): void {
  if (world.input.pressed.includes('start')) world.enter('scatter');
}

/** Begins the next round after a win, and a new game otherwise. */
function startRound(world: World<Critters>, from: Critters['mode'] | null): void {
  const { state } = world;
  state.round = from === 'won' ? state.round + 1 : 1;
  // The tools take turns and there are as many of each kind, so the tool in hand always has a target.
  state.tool = Critter.good;
  state.seconds = 0;
  releaseCritters(world, state.round * CRITTERS_PER_ROUND);
  world.emit('roundStarted', { round: state.round });
}

/** Clicks do nothing until the critters have spread out. */
function scatter(world: World<Critters>): void {
  if (world.secondsInMode >= SCATTER_SECONDS) world.enter('playing');
}

function keepTime(world: World<Critters>): void {
  world.state.seconds = world.secondsInMode;
}

/** Each click uses the tool on the critters that were drawn under it. */
function hit(world: World<Critters>): void {
  const { state } = world;
  const { value: kinds } = world.columns(Kind);
  for (const { x, y, button, targets } of world.input.clicks) {
    if (button !== 0 || state.mode !== 'playing') continue;
    const { tool, round, seconds } = state;
    world.emit('toolUsed', { tool, x, y });
    const critter = targets.find((target) => kinds[target] === tool);
    if (critter) {
      world.despawn(critter);
      world.emit('critterRemoved', { kind: tool, x, y });
      state.tool = tool === Critter.good ? Critter.bad : Critter.good;
      if (world.count(Kind) > 0) continue;
      world.emit('roundWon', { round, seconds });
      world.enter('won');
    } else if (targets.length > 0) {
      world.emit('gameLost', { round, tool, x, y });
      world.enter('lost');
    }
  }
}

/** The cues that the duel shares. */
export const HUNT_CUES = {
  toolUsed: ({ tool }: { tool: number }) => (tool === Critter.good ? 'net' : 'spray'),
  critterRemoved: ({ kind }: { kind: number }) => (kind === Critter.good ? 'catch' : 'kill'),
  roundWon: 'roundWon',
} as const;

/** Catch the good critters with the net and spray the bad ones. */
export const critters = defineGame({
  ...declaration,
  onEnter: { scatter: startRound },
  systems: [
    during(['title', 'won', 'lost'], awaitStart),
    movement,
    bounce,
    during('playing', [keepTime, hit]),
    during('scatter', scatter),
    audio<Critters>({
      cues: { ...HUNT_CUES, gameLost: 'gameOver' },
      music: { scatter: 'theme', playing: 'theme' },
    }),
  ],
});
