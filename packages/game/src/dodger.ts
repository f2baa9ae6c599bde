import {
  audio,
  Box,
  defineComponent,
  defineGame,
  during,
  type Entity,
  type Point,
  Position,
  type TypesOf,
  type World,
} from '@skitter/engine';

/** A square that waits outside the map for `warningTurns`, and then moves by `dx` and `dy` on each turn. */
export const Bullet = defineComponent('Bullet', { dx: 'i8', dy: 'i8', warningTurns: 'u8' });
export const Heal = defineComponent('Heal', {});

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The most bullets at once and the chance of one per turn, at the start; and ten equally likely sides. */
const TABLE = {
  easy: { most: 5, chance: 1 / 4, sides: [1, 1, 2, 2, 3, 3, 3, 4, 4, 5] },
  medium: { most: 15, chance: 1 / 3, sides: [1, 2, 2, 3, 3, 3, 4, 4, 5, 5] },
  hard: { most: 25, chance: 1 / 2, sides: [1, 2, 3, 3, 4, 4, 4, 5, 5, 5] },
};
/** In this time, the most bullets and their chance grow by their starting values. */
const RAMP_SECONDS = 30;
const WARNING_TURNS = 6;
const SAFE_TURNS = 5;
const MAX_HEARTS = 9;
const STEPS = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };
type Way = keyof typeof STEPS;
const [WIDTH, HEIGHT] = [40, 20];

/** A tick is a turn and a world pixel is a cell. Cells' centres are at whole numbers. */
const declaration = defineGame({
  id: 'dodger',
  size: { width: WIDTH, height: HEIGHT },
  tickRate: 10,
  capacity: 100,
  components: [Position, Box, Bullet, Heal],
  modes: ['title', 'countdown', 'playing', 'over'],
  actions: ['start', ...DIFFICULTIES, 'up', 'down', 'left', 'right'],
  options: { difficulty: 'easy' as Difficulty },
  state: ({ difficulty }) => ({ difficulty, player: 0, hearts: 3, safeTurns: 0, seconds: 0, taps: [] as Way[] }),
  events: {
    difficultyChosen: {},
    counted: { left: 0 },
    bulletWarned: {},
    healAppeared: { x: 0, y: 0 },
    healDestroyed: { x: 0, y: 0 },
    playerHit: { x: 0, y: 0 },
    playerHealed: { x: 0, y: 0, gain: 0 },
    playerDied: { x: 0, y: 0 },
  },
  sounds: ['select', 'count', 'go', 'warn', 'appear', 'fizzle', 'hit', 'heal', 'gameOver', 'theme'],
});

type Dodger = TypesOf<typeof declaration>;

const isWay = (action: string): action is Way => action in STEPS;
const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
/** Whether any of a square with this centre is on the map. */
const isOnMap = ({ x, y }: Point, side = 1): boolean =>
  x > -side / 2 && y > -side / 2 && x < WIDTH - 1 + side / 2 && y < HEIGHT - 1 + side / 2;

/** Whether a bullet covers a cell, now or at other positions such as `world.previous`. */
function covers(world: World<Dodger>, bullet: Entity, cell: Point, { x, y } = world.columns(Position)): boolean {
  const reach = world.columns(Box).width[bullet] / 2;
  return Math.abs(x[bullet] - cell.x) < reach && Math.abs(y[bullet] - cell.y) < reach;
}
const isUnderFire = (world: World<Dodger>, cell: Point): boolean =>
  world.query(Bullet).some((bullet) => covers(world, bullet, cell));

/** Leaves only the player, in the middle and with full hearts. The difficulty stays. */
function clearMap(world: World<Dodger>): void {
  const { difficulty } = world.state;
  if (!DIFFICULTIES.includes(difficulty)) throw new RangeError(`difficulty must be ${DIFFICULTIES.join(' or ')}.`);
  for (const entity of world.query()) world.despawn(entity);
  const player = world.spawn(Position({ x: WIDTH / 2, y: HEIGHT / 2 }));
  Object.assign(world.state, world.game.state({ difficulty }), { player });
}

/** Left and right choose too, for a gamepad. */
function runMenu(world: World<Dodger>): void {
  const { state } = world;
  for (const action of world.input.pressed) {
    const beside = isWay(action) && DIFFICULTIES[DIFFICULTIES.indexOf(state.difficulty) + STEPS[action].x];
    const chosen = beside || DIFFICULTIES.find((name) => name === action);
    if (!chosen) continue;
    state.difficulty = chosen;
    world.emit('difficultyChosen');
  }
  if (world.input.pressed.includes('start')) world.enter('countdown');
}

function countDown(world: World<Dodger>): void {
  const left = 3 - world.secondsInMode;
  if (Number.isInteger(left)) world.emit('counted', { left });
  if (left === 0) world.enter('playing');
}

function leaveResult(world: World<Dodger>): void {
  if (world.input.pressed.includes('start')) world.enter('title');
}

function moveBullets(world: World<Dodger>): void {
  const { x, y } = world.columns(Position);
  const { dx, dy, warningTurns } = world.columns(Bullet);
  for (const bullet of world.query(Bullet)) {
    if (warningTurns[bullet] > 0 && --warningTurns[bullet] > 0) continue;
    x[bullet] += dx[bullet];
    y[bullet] += dy[bullet];
    if (!isOnMap(world.get(bullet, Position), world.get(bullet, Box).width)) world.despawn(bullet);
  }
}

function spawnBullet(world: World<Dodger>): void {
  const { random } = world;
  const { most, chance, sides } = TABLE[world.state.difficulty];
  const pressure = 1 + world.secondsInMode / RAMP_SECONDS;
  if (world.count(Bullet) + 1 > most * pressure || !random.chance(chance * pressure)) return;
  const [side, inward, drift] = [random.pick(sides), random.pick(Object.values(STEPS)), random.int(-1, 1)];
  /** The centre on one axis: just outside the edge that it enters by, or so that it enters anywhere along that edge. */
  const place = (step: number, cells: number): number => {
    const toCentre = (side - 1) / 2;
    if (step === 0) return random.int(1 - side, cells - 1) - drift + toCentre;
    return (step > 0 ? -side : cells) + toCentre;
  };
  world.spawn(
    Position({ x: place(inward.x, WIDTH), y: place(inward.y, HEIGHT) }),
    Box({ width: side, height: side }),
    Bullet({ dx: inward.x || drift, dy: inward.y || drift, warningTurns: WARNING_TURNS }),
  );
  world.emit('bulletWarned');
}

/** It draws the same random numbers whatever the player has done, so a seed gives everyone the same bullets. */
function spawnHeal(world: World<Dodger>): void {
  if (!world.random.chance(1 / 80)) return;
  const first = world.random.int(0, WIDTH * HEIGHT - 1);
  if (world.count(Heal) >= 2) return;
  const taken = [world.state.player, ...world.query(Heal)].map((entity) => world.get(entity, Position));
  for (let at = first; at < first + WIDTH * HEIGHT; at++) {
    const cell = { x: at % WIDTH, y: Math.floor(at / WIDTH) % HEIGHT };
    if (isUnderFire(world, cell) || taken.some((other) => isSame(other, cell))) continue;
    world.spawn(Position(cell), Heal());
    world.emit('healAppeared', cell);
    return;
  }
}

/** Taps wait their turn. Two held keys take turns, which makes a diagonal. */
function movePlayer({ state, input, columns }: World<Dodger>): void {
  const { player, taps } = state;
  const { x, y } = columns(Position);
  const isOpen = (way: Way): boolean => isOnMap({ x: x[player] + STEPS[way].x, y: y[player] + STEPS[way].y });
  const held = input.held.filter(isWay).filter(isOpen);
  taps.push(...input.pressed.filter(isWay));
  const way = taps.shift() ?? held[(x[player] + y[player]) % held.length];
  if (!way || !isOpen(way)) return;
  x[player] += STEPS[way].x;
  y[player] += STEPS[way].y;
}

function takeDamage(world: World<Dodger>): void {
  const { state, previous } = world;
  state.seconds = Math.floor(world.secondsInMode);
  if (state.safeTurns > 0) {
    state.safeTurns--;
    return;
  }
  const cell = world.get(state.player, Position);
  const from = { x: previous.x[state.player], y: previous.y[state.player] };
  const hasSwapped = (bullet: Entity): boolean => covers(world, bullet, from) && covers(world, bullet, cell, previous);
  if (!isUnderFire(world, cell) && !world.query(Bullet).some(hasSwapped)) return;
  world.emit('playerHit', cell);
  if (--state.hearts > 0) state.safeTurns = SAFE_TURNS;
  else {
    world.emit('playerDied', cell);
    world.enter('over');
  }
}

function takeHeals(world: World<Dodger>): void {
  const { state } = world;
  for (const heal of world.query(Heal)) {
    const cell = world.get(heal, Position);
    if (isSame(cell, world.get(state.player, Position))) {
      const gain = state.hearts < MAX_HEARTS ? 1 : 0;
      state.hearts += gain;
      world.emit('playerHealed', { ...cell, gain });
    } else if (isUnderFire(world, cell)) world.emit('healDestroyed', cell);
    else continue;
    world.despawn(heal);
  }
}

/** Dodge the bullets for as long as you can. */
export const dodger = defineGame({
  ...declaration,
  setup: clearMap,
  onEnter: { title: (world, from) => from && clearMap(world) },
  systems: [
    during('title', runMenu),
    during('over', leaveResult),
    during('playing', [moveBullets, spawnBullet, spawnHeal, movePlayer, takeDamage, takeHeals]),
    during('countdown', countDown),
    audio<Dodger>({
      cues: {
        difficultyChosen: 'select',
        counted: ({ left }) => (left ? 'count' : 'go'),
        bulletWarned: 'warn',
        healAppeared: 'appear',
        healDestroyed: 'fizzle',
        playerHit: 'hit',
        playerHealed: 'heal',
        playerDied: 'gameOver',
      },
      music: { playing: 'theme' },
    }),
  ],
});
