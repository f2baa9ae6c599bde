// Sliding puzzle: Slide the tiles into the gap, one at a time, until they are in order.
const { Box, defineComponent, defineGame, during, Position, Tween, Tweening, tween, tweens } = Skitter;
const { drawnPosition, effect, label, mount, paint, sound, stage } = Skitter;

const palette = { night: 0x1b1f33, slate: 0x39406b, green: 0x5fd068, gold: 0xffc53d };
// Make this 4 for the puzzle with fifteen tiles, and start again.
const SIDE = 3;
const TILE = 360 / SIDE;
// Slots are numbered along the rows from 0. A tile belongs in the slot that is its `home`.
const Tile = defineComponent('Tile', { home: 'u8', slot: 'u8' });
const SLOTS = Array.from({ length: SIDE * SIDE }, (_, slot) => slot);
const FROM_GAP = { left: 1, right: -1, up: SIDE, down: -SIDE };

const columnOf = (slot) => slot % SIDE;
const rowOf = (slot) => Math.floor(slot / SIDE);
const placeOf = (slot) => ({ x: 220 + (columnOf(slot) + 0.5) * TILE, y: 90 + (rowOf(slot) + 0.5) * TILE });
const areNeighbours = (a, b) => Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b)) === 1;

// Half of all orders cannot be solved, so the tiles are mixed by real moves. An odd number never ends solved.
function setup(world) {
  const { state } = world;
  const homes = [...SLOTS];
  for (let move = 0; move < 101; move++) {
    const from = world.random.pick(SLOTS.filter((slot) => areNeighbours(slot, state.gap)));
    homes[state.gap] = homes[from];
    state.gap = from;
  }
  for (const slot of SLOTS.filter((slot) => slot !== state.gap)) {
    world.spawn(Tile({ home: homes[slot], slot }), Position(placeOf(slot)), Box({ width: TILE, height: TILE }));
  }
}

// The rules move a tile at once, and a tween lets its picture catch up.
function slide(world, tile) {
  const { state } = world;
  const { home, slot } = world.columns(Tile);
  if (state.mode !== 'playing' || !tile || !areNeighbours(slot[tile], state.gap)) return;
  [slot[tile], state.gap] = [state.gap, slot[tile]];
  tween(world, tile, Position(placeOf(slot[tile])), { seconds: 0.15, easing: 'outCubic' });
  state.moves++;
  world.play('slide');
  if (world.query(Tile).every((each) => slot[each] === home[each])) world.enter('won');
}

function play(world) {
  const { slot } = world.columns(Tile);
  for (const click of world.input.clicks) slide(world, click.targets[0]);
  for (const action of world.input.pressed) {
    const tile = world.query(Tile).find((each) => slot[each] === world.state.gap + FROM_GAP[action]);
    slide(world, tile);
  }
}

const game = defineGame({
  id: 'sliding-puzzle',
  size: { width: 800, height: 480 },
  components: [Position, Box, Tile, Tween, Tweening],
  modes: ['playing', 'won'],
  actions: ['left', 'right', 'up', 'down', 'again'],
  sounds: ['slide', 'solved'],
  state: () => ({ gap: SLOTS.length - 1, moves: 0 }),
  setup,
  onEnter: { won: (world) => world.play('solved') },
  systems: [
    during('won', (world) => world.secondsInMode > 0.5 && world.input.pressed.includes('again') && world.restart()),
    during('playing', play),
    tweens,
  ],
});

const board = paint({}, (brush, frame) => {
  brush.rect(400, 270, 376, 376, { color: palette.slate, radius: 22 });
  for (const tile of frame.world.query(Tile)) {
    const { home, slot } = frame.world.get(tile, Tile);
    const { x, y } = drawnPosition(frame, tile);
    brush.rect(x, y, TILE - 8, TILE - 8, { color: home === slot ? palette.green : palette.gold, radius: 14 });
    brush.text(home + 1, x, y, { size: TILE / 2, weight: 700, color: palette.night });
  }
});

function heading({ state }) {
  if (state.mode === 'won') return `Solved in ${state.moves} moves! Click to play again.`;
  return state.moves === 0 ? 'Click a tile beside the gap, or use the arrows.' : `Moves ${state.moves}`;
}

mount(game, {
  bindings: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    up: ['ArrowUp'],
    down: ['ArrowDown'],
    again: ['Space', 'Mouse0'],
  },
  views: [
    stage([board], { background: palette.night }),
    label(heading, { at: 'top' }),
    sound({ slide: effect({ hz: [200, 320], seconds: 0.08 }), solved: effect({ notes: 'C5 E5 G5 C6' }) }),
  ],
});
