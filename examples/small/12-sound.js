// Sound and music: The rules say what should be heard, and the synthesiser makes it with no files.
const { Box, defineGame, Flash, Kind, Position, pow } = Skitter;
const { effect, label, mount, rect, sound, sprites, stage, tune } = Skitter;

const palette = { night: 0x1b1f33, coral: 0xff6b5e, green: 0x5fd068, blue: 0x5aa9ff, gold: 0xffc53d };
const SEMITONES = [0, 2, 4, 7, 9, 12, 14, 16];
const barPlace = (bar) => ({ x: 92 + bar * 88, y: 270 });
const barSize = (bar) => ({ width: 72, height: 340 - bar * 24 });

function strikeBars(world) {
  for (const bar of world.input.clicks.flatMap((click) => click.targets)) {
    // One effect serves every bar, since a pitch of 2 is an octave higher.
    world.play('chime', { pitch: pow(2, SEMITONES[world.get(bar, Kind).value] / 12) });
    world.add(bar, Flash({ untilTick: world.after(0.1) }));
  }
}

const game = defineGame({
  id: 'sound',
  size: { width: 800, height: 480 },
  components: [Position, Box, Kind, Flash],
  sounds: ['chime', 'theme'],
  setup(world) {
    for (const bar of SEMITONES.keys()) world.spawn(Position(barPlace(bar)), Box(barSize(bar)), Kind({ value: bar }));
    world.music = 'theme';
  },
  systems: [strikeBars],
});

const chime = effect({ wave: [1, 0, 0.2, 0.1], notes: 'C5', seconds: 0.8 });
const theme = tune({ beatsPerMinute: 96, tracks: { bass: { instrument: 'bass', notes: 'C3 . G2 C3 | A2 . E2 G2' } } });
const colors = [palette.coral, palette.gold, palette.green, palette.blue];
const xylophone = sprites(SEMITONES.map((_, bar) => rect({ ...barSize(bar), radius: 16, color: colors[bar % 4] })));
const hint = label(() => 'Click the bars to play along.', { at: 'top' });

mount(game, { views: [stage([xylophone], { background: palette.night }), hint, sound({ chime, theme })] });
