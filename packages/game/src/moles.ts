import {
  audio,
  Box,
  defineComponent,
  defineGame,
  during,
  type Entity,
  lerp,
  type Point,
  Position,
  type TypesOf,
  type World,
} from '@skitter/engine';

/** A hole is taken until `freeTick`, whatever becomes of its mole, so a seed gives every player the same moles. */
export const Hole = defineComponent('Hole', { freeTick: 'u32' });
/** A mole is up from `upTick` until `goneTick`. */
export const Mole = defineComponent('Mole', { upTick: 'u32', goneTick: 'u32', isWhacked: 'u8' });

const LAWN = { x: 640, y: 400, height: 600, maxHoleSize: 280 };
const WHACKED_SECONDS = 0.3;
/** The share of all the moles that the score must reach for each prize after the first. */
const PRIZE_SHARES = [0.2, 0.45, 0.7, 0.9];
/** The number pad's keys, in the order of the 3x3 grid's holes. */
const PAD = ['pad7', 'pad8', 'pad9', 'pad4', 'pad5', 'pad6', 'pad1', 'pad2', 'pad3'] as const;

const declaration = defineGame({
  id: 'moles',
  size: { width: 1280, height: 720 },
  capacity: 100,
  components: [Position, Box, Hole, Mole],
  modes: ['title', 'playing', 'over'],
  actions: ['start', ...PAD],
  options: { holes: 9, seconds: 30 },
  state: ({ seconds }) => ({ score: 0, highScore: 0, hits: 0, misses: 0, moles: 0, secondsLeft: seconds, popTick: 0 }),
  events: {
    molePopped: { x: 0, y: 0 },
    moleWhacked: { x: 0, y: 0 },
    moleEscaped: { x: 0, y: 0 },
    missed: { x: 0, y: 0, cost: 0 },
    padSwung: { x: 0, y: 0 },
    timeRanLow: {},
    timeRanOut: { highScore: 0 },
  },
  sounds: ['pop', 'whack', 'miss', 'escape', 'tick', 'timeUp', 'theme'],
});

type Moles = TypesOf<typeof declaration>;

/** The side of one hole's square, and the holes' centres row by row, in a grid as near to square as can be. */
export function layOutHoles(count: number): { size: number; places: Point[] } {
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const size = Math.min(LAWN.height / rows, LAWN.maxHoleSize);
  const places = Array.from({ length: count }, (_, hole) => {
    const row = Math.floor(hole / columns);
    const inRow = Math.min(columns, count - row * columns);
    return { x: LAWN.x + ((hole % columns) - (inRow - 1) / 2) * size * 1.1, y: LAWN.y + (row - (rows - 1) / 2) * size };
  });
  return { size, places };
}

/** The prize that a finished game has won, from 0 to 4. */
export const molePrize = ({ score, moles }: Moles['state']): number =>
  PRIZE_SHARES.filter((share) => score >= share * moles).length;

function digHoles({ options: { holes, seconds }, spawn }: World<Moles>): void {
  if (!Number.isInteger(holes) || holes < 1 || holes > 36) throw new RangeError(`holes must be 1 to 36, not ${holes}.`);
  if (seconds !== 30 && seconds !== 60) throw new RangeError(`seconds must be 30 or 60, not ${seconds}.`);
  for (const place of layOutHoles(holes).places) spawn(Position(place), Hole());
}

/** How long a mole stays, and the gap until the next, in seconds. Both halve over a game. */
function pace({ secondsInMode, options }: World<Moles>): { stay: number; gap: number } {
  const progress = secondsInMode / options.seconds;
  return { stay: lerp(1.2, 0.6, progress), gap: lerp(0.8, 0.4, progress) };
}

function awaitStart(world: World<Moles>): void {
  if (world.input.pressed.includes('start')) world.enter('playing');
}

function startGame(world: World<Moles>): void {
  // The last game's moles may not have sunk yet.
  for (const mole of world.query(Mole)) world.despawn(mole);
  for (const hole of world.query(Hole)) world.set(hole, Hole({ freeTick: 0 }));
  Object.assign(world.state, world.game.state(world.options), { popTick: world.after(pace(world).gap) });
}

function strike(world: World<Moles>, { x, y }: Point, mole?: Entity): void {
  const { state } = world;
  if (!mole) {
    const cost = Math.min(state.score, 1);
    state.misses++;
    state.score -= cost;
    world.emit('missed', { x, y, cost });
  } else if (!world.get(mole, Mole).isWhacked) {
    world.set(mole, Mole({ isWhacked: 1, goneTick: world.after(WHACKED_SECONDS) }));
    state.hits++;
    state.highScore = Math.max(state.highScore, ++state.score);
    world.emit('moleWhacked', world.get(mole, Position));
  }
}

function swingHammer(world: World<Moles>): void {
  for (const click of world.input.clicks) if (click.button === 0) strike(world, click, click.targets[0]);
  if (world.options.holes !== PAD.length) return;
  const { x, y } = world.columns(Position);
  for (const [at, hole] of world.query(Hole).entries()) {
    if (!world.input.pressed.includes(PAD[at])) continue;
    const place = world.get(hole, Position);
    const mole = world.query(Mole).find((other) => x[other] === place.x && y[other] === place.y);
    world.emit('padSwung', place);
    strike(world, place, mole);
  }
}

function sinkMoles(world: World<Moles>): void {
  const { goneTick, isWhacked } = world.columns(Mole);
  for (const mole of world.query(Mole)) {
    if (!world.due(goneTick[mole])) continue;
    if (!isWhacked[mole] && world.state.mode === 'playing') world.emit('moleEscaped', world.get(mole, Position));
    world.despawn(mole);
  }
}

function keepTime(world: World<Moles>): void {
  const { state } = world;
  state.secondsLeft = world.options.seconds - world.secondsInMode;
  if ([5, 4, 3, 2, 1].includes(state.secondsLeft)) world.emit('timeRanLow');
  if (state.secondsLeft > 0) return;
  world.emit('timeRanOut', { highScore: state.highScore });
  world.enter('over');
}

function popMole(world: World<Moles>): void {
  if (!world.due(world.state.popTick)) return;
  const { freeTick } = world.columns(Hole);
  const free = world.query(Hole).filter((hole) => world.due(freeTick[hole]));
  if (free.length === 0) return;
  const hole = world.random.pick(free);
  const place = world.get(hole, Position);
  const { size } = layOutHoles(world.options.holes);
  const { stay, gap } = pace(world);
  const body = Box({ width: size * 0.75, height: size * 0.9 });
  world.spawn(Position(place), body, Mole({ upTick: world.tick, goneTick: world.after(stay) }));
  freeTick[hole] = world.after(stay + WHACKED_SECONDS);
  world.state.popTick = world.after(gap);
  world.state.moles++;
  world.emit('molePopped', place);
}

/** Whack the moles before they go back down. */
export const moles = defineGame({
  ...declaration,
  setup: digHoles,
  onEnter: { playing: startGame },
  systems: [
    during('playing', swingHammer),
    during(['title', 'over'], awaitStart),
    sinkMoles,
    during('playing', [keepTime, popMole]),
    audio<Moles>({
      cues: {
        molePopped: 'pop',
        moleWhacked: 'whack',
        moleEscaped: 'escape',
        missed: 'miss',
        timeRanLow: 'tick',
        timeRanOut: 'timeUp',
      },
      music: { playing: 'theme' },
    }),
  ],
});
