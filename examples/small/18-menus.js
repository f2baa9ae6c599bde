// Menus and commands: A choice in a menu sends a command, and the rules decide what it does.
const { defineGame, menu, mount, paint, stage, svg } = Skitter;

const palette = { night: 0x1b1f33, cream: 0xf4f1e8, coral: 0xff6b5e, green: 0x5fd068 };
const FLAVOURS = { Vanilla: palette.cream, Mint: palette.green, Cherry: palette.coral };

function sell(world) {
  const { input, state } = world;
  for (const { flavour } of input.commands) if (state.scoops.length < 6) state.scoops.push(flavour);
  if (input.pressed.includes('eat')) world.restart();
}

const game = defineGame({
  id: 'menus',
  size: { width: 800, height: 480 },
  actions: ['eat'],
  commands: { add: { flavour: '' } },
  state: () => ({ scoops: ['Cherry'] }),
  systems: [sell],
});

const cone = svg(100, 130, '<path d="M0 0h100L50 130z" fill="#ffc53d"/>');
const iceCream = paint({ cone }, (brush, { world }) => {
  for (const [index, flavour] of world.state.scoops.entries()) {
    brush.circle(130, 305 - index * 48, 48, { color: FLAVOURS[flavour] });
  }
  brush('cone', 130, 390);
});

// The mouse, the keys and a gamepad all work a menu, and a replay records what was chosen.
const shop = menu({
  title: ({ state }) => (state.scoops.length < 6 ? 'Another scoop?' : 'That is plenty!'),
  choices: ({ state }) => [
    ...Object.keys(FLAVOURS).map((flavour) => ({ text: flavour, command: { type: 'add', flavour } })),
    { text: 'Eat it', detail: `Scoops: ${state.scoops.length}`, action: 'eat' },
  ],
});

mount(game, { views: [stage([iceCream], { background: palette.night }), shop] });
