import { expect, test } from './support/test.ts';

test('a hot reload plays the inputs again under the new rules, or starts afresh if they refuse them', async ({
  harness,
}) => {
  const seen = await harness.evaluate(() => {
    const hot = { data: {}, dispose: (callback) => Object.assign(hot, { leave: callback }), leave() {} };
    const load = (action, points) => {
      hot.leave();
      const game = engine.defineGame({
        id: 'tally',
        size: { width: 100, height: 100 },
        actions: [action],
        state: () => ({ score: 0 }),
        systems: [({ state, input }) => (state.score += input.pressed.length * points)],
      });
      const app = web.mount(game, { manual: true });
      web.hotReload(app, hot);
      app.input.press(action);
      app.step();
      const { seed, state } = app.simulation.world;
      const fields = document.querySelectorAll('.skitter-field').length;
      return { seed, score: state.score, frames: app.recording.frames.length, fields };
    };
    return [load('tap', 1), load('tap', 10), load('poke', 10)];
  });
  expect(seen).toMatchObject([
    { score: 1, frames: 1, fields: 1 },
    { score: 20, frames: 2, fields: 1, seed: seen[0].seed },
    { score: 10, frames: 1, fields: 1 },
  ]);
});
