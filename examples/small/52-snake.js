// Snake: Eat apples to grow, and keep clear of the walls and your own tail.
const { defineGame, during } = Skitter;
const { effect, guardResult, label, mount, paint, sound, stage, touchControls } = Skitter;

const palette = { night: 0x1b1f33, slate: 0x39406b, coral: 0xff6b5e, green: 0x5fd068 };
const [COLUMNS, ROWS, CELL] = [25, 13, 32];
const WAYS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 } };
const START = [6, 5, 4].map((x) => ({ x, y: 9 }));
const isSame = (one, other) => one.x === other.x && one.y === other.y;

// Turns wait in a queue, so that two quick presses make a U-turn and neither is lost.
function queueTurns(world) {
  const { state } = world;
  for (const action of world.input.pressed) {
    const last = WAYS[state.turns.at(-1) ?? state.heading];
    const isSideways = WAYS[action].x * last.x + WAYS[action].y * last.y === 0;
    if (isSideways && state.turns.length < 2) state.turns.push(action);
  }
}

function dropApple(world) {
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, at) => ({ x: at % COLUMNS, y: Math.floor(at / COLUMNS) }));
  const free = cells.filter((cell) => !world.state.snake.some((part) => isSame(part, cell)));
  if (free.length > 0) world.state.apple = world.random.pick(free);
  else world.enter('won');
}

function slither(world) {
  const { state } = world;
  if (!world.due(state.stepTick)) return;
  state.stepTick = world.after(Math.max(0.07, 0.15 - state.score / 400));
  state.heading = state.turns.shift() ?? state.heading;
  const head = { x: state.snake[0].x + WAYS[state.heading].x, y: state.snake[0].y + WAYS[state.heading].y };
  const isOutside = head.x < 0 || head.x >= COLUMNS || head.y < 0 || head.y >= ROWS;
  // The tip of the tail is about to move on, so the head may take its place.
  if (isOutside || state.snake.slice(0, -1).some((part) => isSame(part, head))) {
    world.play('crash');
    world.enter('lost');
  } else if (isSame(head, state.apple)) {
    state.snake.unshift(head);
    state.score++;
    world.play('eat');
    dropApple(world);
  } else {
    state.snake.unshift(head);
    state.snake.pop();
  }
}

// This game needs no entities: all of it fits in `state`.
const game = defineGame({
  id: 'snake',
  size: { width: 800, height: 480 },
  modes: ['ready', 'playing', 'lost', 'won'],
  actions: ['left', 'right', 'up', 'down'],
  sounds: ['eat', 'crash'],
  state: () => ({ snake: [...START], apple: { x: 16, y: 9 }, heading: 'right', turns: [], score: 0, stepTick: 0 }),
  systems: [
    during(['lost', 'won'], (world) => world.input.pressed.length > 0 && world.restart()),
    during('ready', (world) => world.input.pressed.length > 0 && world.enter('playing')),
    during('playing', [queueTurns, slither]),
  ],
});

const garden = paint({}, (brush, { world }) => {
  const { snake, apple, heading } = world.state;
  const centreOf = (cell) => ({ x: (cell.x + 0.5) * CELL, y: (cell.y + 2.5) * CELL });
  const [head, fruit, way] = [centreOf(snake[0]), centreOf(apple), WAYS[heading]];
  brush.rect(400, 272, COLUMNS * CELL, ROWS * CELL, { color: palette.slate });
  brush.circle(fruit.x, fruit.y, 13, { color: palette.coral });
  brush.line(snake.map(centreOf), { color: palette.green, width: 26 });
  for (const side of [-6, 6]) brush.circle(head.x + way.y * side, head.y + way.x * side, 3.5, { color: palette.night });
});
const MESSAGES = { ready: 'Steer with the arrows.', lost: 'Bonk!\nPress an arrow.', won: 'You filled the garden!' };

mount(game, {
  bindings: {
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    up: ['ArrowUp', 'KeyW'],
    down: ['ArrowDown', 'KeyS'],
  },
  views: [
    stage([garden], { background: palette.night }),
    label(({ state }) => `Apples ${state.score}`),
    label(({ state }) => MESSAGES[state.mode] ?? '', { at: 'middle', announce: true }),
    touchControls({ stick: { actions: { left: 'left', right: 'right', up: 'up', down: 'down' } } }),
    guardResult({ when: ({ state }) => state.mode === 'lost' || state.mode === 'won' }),
    sound({
      eat: effect({ hz: [400, 900], seconds: 0.1 }),
      crash: effect({ wave: 'saw', hz: [220, 50], seconds: 0.5 }),
    }),
  ],
});
