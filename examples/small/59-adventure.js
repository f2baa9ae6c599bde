// Adventure: Talk to the gardener, slip past the wasps, and bring back the lost cat.
const { Box, defineComponent, defineGame, during, forEachContact, Kind, Position, steering } = Skitter;
const { Touching, textMap, tileMovement, Velocity } = Skitter;
const { effect, follow, label, menu, mount, rect, sound, sprites, stage, svg, tiles, touchControls } = Skitter;

const [Hero, Gardener, Cat, Wasp] = ['Hero', 'Gardener', 'Cat', 'Wasp'].map((name) => defineComponent(name));
const MAP = `
  ########################
  #.....#..W...#....W.#..#
  #..G..#......#......#C.#
  #.....#...#..#..#...#..#
  #.H.......#.....#......#
  #.....#...#.W...#...W..#
  #.....#...#..#..#......#
  ########################`;
const garden = textMap(MAP, { tileSize: 60 });
// Each answer names the page that it leads to. A name that is no page ends the talk.
const PAGES = {
  hello: { text: 'My cat has run off! Can you help?', answers: { 'Where did she go?': 'east', 'Not now.': 'bye' } },
  east: { text: 'To the far end of the garden. Mind the wasps!', answers: { 'I will find her.': 'bye' } },
  cat: { text: 'The cat purrs, and climbs onto your shoulder.', answers: { 'Carry her home.': 'bye' } },
  won: { text: 'There she is! How can I ever thank you?', answers: { 'Play again': 'restart' } },
  lost: { text: 'Ouch! A wasp has stung you.', answers: { 'Try again': 'restart' } },
};

function setup(world) {
  for (const [kind, Role] of [Hero, Gardener, Cat, Wasp].entries()) {
    const body = [Role(), Kind({ value: kind }), Box({ width: 32, height: 32 }), Velocity(), Touching()];
    for (const place of garden.places(Role.name[0])) world.spawn(Position(place), ...body);
  }
}

function walk(world) {
  const [hero] = world.query(Hero);
  world.set(hero, Velocity({ x: 220 * steering(world, 'left', 'right'), y: 220 * steering(world, 'up', 'down') }));
  for (const wasp of world.query(Wasp)) {
    const hasStopped = world.get(wasp, Velocity).y === 0;
    if (hasStopped) world.set(wasp, Velocity({ y: world.get(wasp, Touching).bottom ? -150 : 150 }));
  }
}

function say(world, page) {
  world.state.page = page;
  world.enter(page in PAGES ? 'talking' : 'walking');
  world.play('blip', { pitch: page === 'lost' ? 0.3 : 1 });
  if (page === 'restart') world.restart();
}

// A contact has no depth only as two bodies meet or part, so the gardener speaks once for each visit.
function meet(world) {
  const greeting = world.count(Cat) > 0 ? 'hello' : 'won';
  forEachContact(world, Hero, Gardener, (_a, _b, { depth, hasParted }) => !depth && !hasParted && say(world, greeting));
  forEachContact(world, Hero, Cat, (_hero, cat) => world.despawn(cat) && say(world, 'cat'));
  forEachContact(world, Hero, Wasp, () => say(world, 'lost'));
}

const game = defineGame({
  id: 'adventure',
  size: { width: 800, height: 480 },
  components: [Position, Velocity, Box, Touching, Kind, Hero, Gardener, Cat, Wasp],
  modes: ['walking', 'talking'],
  actions: ['left', 'right', 'up', 'down'],
  commands: { answer: { page: '' } },
  sounds: ['blip'],
  state: () => ({ page: '' }),
  setup,
  systems: [
    during('walking', [walk, tileMovement(() => garden), meet]),
    during('talking', (world) => world.input.commands.length > 0 && say(world, world.input.commands[0].page)),
  ],
});

const EYES = '<path d="M14 20v4M26 20v4" stroke="#1b1f33" stroke-width="4" stroke-linecap="round"/>';
const face = (color, extra) => svg(40, 40, `<g fill="${color}"><circle cx="20" cy="23" r="16"/>${extra}</g>${EYES}`);
const people = sprites([
  face('#5aa9ff', ''),
  face('#f4f1e8', '<path d="M0 15h40L28 9V1H12v8z" fill="#5fd068"/>'),
  face('#ff6b5e', '<path d="M4 22V1l16 12L36 1v21z"/>'),
  face('#ffc53d', '<path d="M20 9L2 0v14zL38 0v14z" fill="#f4f1e8"/><path d="M5 29h30v4H5z" fill="#1b1f33"/>'),
]);
const hedge = rect({ width: 60, height: 60, radius: 12, color: 0x39406b });
const toChoice = ([text, page]) => /** @type {const} */ ({ text, command: { type: 'answer', page } });

mount(game, {
  bindings: { left: ['ArrowLeft'], right: ['ArrowRight'], up: ['ArrowUp'], down: ['ArrowDown'] },
  views: [
    follow({ target: (world) => world.query(Hero)[0], bounds: () => garden }),
    stage([tiles(garden.byTile({ '#': hedge }), { grid: () => garden }), people], { background: 0x1b1f33 }),
    label(({ state }) => (state.page ? '' : 'Walk up to the gardener with the arrows.'), { at: 'top' }),
    menu({
      at: 'bottom',
      when: ({ state }) => state.mode === 'talking',
      title: ({ state }) => PAGES[state.page].text,
      choices: ({ state }) => Object.entries(PAGES[state.page].answers).map(toChoice),
    }),
    touchControls({ stick: { actions: { left: 'left', right: 'right', up: 'up', down: 'down' } } }),
    sound({ blip: effect({ notes: 'E5 G5' }) }),
  ],
});
