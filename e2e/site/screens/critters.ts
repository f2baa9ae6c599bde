import { closeDialog, openDialog, pressAction, runUntil } from '../../support/test.ts';

/** Clicks on critters of the right or the wrong kind until the round ends. */
const finishRound = (page, isRight) =>
  page.evaluate((isRight) => {
    const { app, engine, simulation } = window.skitter;
    const { world } = simulation;
    while (world.state.mode === 'playing') {
      const isWanted = (critter) => (world.get(critter, engine.Kind).value === world.state.tool) === isRight;
      app.input.click(world.get(world.query(engine.Kind).find(isWanted), engine.Position));
      app.step();
    }
    app.advance(0);
  }, isRight);

export default {
  address: 'critters/?seed=7',
  screens: {
    title: () => {},
    help: (page) => openDialog(page, 'Help'),
    volume: (page) => openDialog(page, 'Volume'),
    async scatter(page) {
      await closeDialog(page);
      await pressAction(page, 'start');
      await runUntil(page, 'scatter', 0.5);
    },
    play: (page) => runUntil(page, 'playing', 100),
    paused: (page) => page.keyboard.press('KeyP'),
    async won(page) {
      await page.keyboard.press('KeyP');
      await finishRound(page, true);
    },
    async lost(page) {
      await pressAction(page, 'start');
      await runUntil(page, 'playing');
      await finishRound(page, false);
    },
    challenge: (page) => openDialog(page, 'Challenge a friend'),
  },
};
