// Sokoban: Push every crate onto a ring, with undo, in three rooms that are typed as text.
const { defineGame, during, textMap } = Skitter;
const { button, effect, label, mount, paint, sound, stage, touchControls } = Skitter;

const palette = { night: 0x1b1f33, slate: 0x39406b, green: 0x5fd068, blue: 0x5aa9ff, gold: 0xffc53d };
const TILE = 56;
const WAYS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 } };
// You are the @. A $ is a crate, an o is a ring, and a # is a wall.
const ROOMS = [
  ['########', '#......#', '#.@$.o.#', '#..$.o.#', '#......#', '########'],
  ['########', '#..#...#', '#o.$.$.#', '#o.#.@.#', '#..#...#', '########'],
  ['########', '#..#..o#', '#.$$...#', '#o.#$#.#', '#.@...o#', '########'],
].map((rows) => textMap(rows, { tileSize: TILE }));

const isAt = (places, { x, y }) => places.some((place) => place.x === x && place.y === y);
const beyond = (place, way) => ({ x: place.x + way.x * TILE, y: place.y + way.y * TILE });

function push(world, way) {
  const { state } = world;
  const room = ROOMS[world.options.room];
  const next = beyond(state.hero, way);
  const isPushing = isAt(state.crates, next);
  const cellToEnter = isPushing ? beyond(next, way) : next;
  if (isAt([...room.places('#'), ...state.crates], cellToEnter)) return;
  state.past.push({ hero: state.hero, crates: state.crates });
  state.hero = next;
  state.crates = state.crates.map((crate) => (isAt([crate], next) ? cellToEnter : { ...crate }));
  const isSolved = state.crates.every((crate) => isAt(room.places('o'), crate));
  world.play(isSolved ? 'solved' : 'step', { pitch: isPushing && !isSolved ? 0.6 : 1 });
  if (isSolved) world.enter('won');
}

function play(world) {
  const [action] = world.input.pressed;
  if (action in WAYS) push(world, WAYS[action]);
  if (action === 'undo') Object.assign(world.state, world.state.past.pop());
  if (action === 'reset') world.restart();
}

// The room is an option, so a new run with another option is the next level.
function goOn(world) {
  if (world.input.pressed.includes('next'))
    world.restart({ options: { room: (world.options.room + 1) % ROOMS.length } });
}

const game = defineGame({
  id: 'sokoban',
  size: { width: 800, height: 480 },
  modes: ['playing', 'won'],
  actions: ['left', 'right', 'up', 'down', 'undo', 'reset', 'next'],
  sounds: ['step', 'solved'],
  options: { room: 0 },
  state: ({ room }) => ({ hero: ROOMS[room].places('@')[0], crates: ROOMS[room].places('$'), past: [] }),
  systems: [during('won', goOn), during('playing', play)],
});

const warehouse = paint({}, (brush, { world }) => {
  const room = ROOMS[world.options.room];
  const [left, top] = [400 - room.width / 2, 240 - room.height / 2];
  const square = ({ x, y }, side, style) => brush.rect(left + x, top + y, side, side, { radius: 8, ...style });
  for (const wall of room.places('#')) square(wall, 52, { color: palette.slate });
  for (const ring of room.places('o')) square(ring, 28, { outline: palette.green, outlineWidth: 4, radius: 14 });
  for (const crate of world.state.crates)
    square(crate, 44, { color: isAt(room.places('o'), crate) ? palette.green : palette.gold });
  square(world.state.hero, 38, { color: palette.blue, radius: 19 });
});

function heading({ options, state }) {
  if (state.mode === 'won') return `Solved in ${state.past.length} moves! Press Space.`;
  return `Room ${options.room + 1} of ${ROOMS.length}: push the crates with the arrows.`;
}

const isPlaying = ({ state }) => state.mode === 'playing';

mount(game, {
  bindings: {
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    up: ['ArrowUp', 'KeyW'],
    down: ['ArrowDown', 'KeyS'],
    undo: ['KeyZ', 'Backspace'],
    reset: ['KeyR'],
    next: ['Space', 'Enter', 'Mouse0'],
  },
  views: [
    stage([warehouse], { background: palette.night }),
    label(heading, { at: 'top', announce: true }),
    button('Undo (Z)', (app) => app.input.press('undo'), { at: 'bottom right', when: isPlaying }),
    button('Reset (R)', (app) => app.input.press('reset'), { at: 'bottom right', when: isPlaying }),
    touchControls({ stick: { actions: { left: 'left', right: 'right', up: 'up', down: 'down' } } }),
    sound({ step: effect({ hz: 260, seconds: 0.06 }), solved: effect({ notes: 'C5 E5 G5 C6', stepSeconds: 0.1 }) }),
  ],
});
