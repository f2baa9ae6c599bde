import { button, closeDialog, expect, openDialog, pressAction, runUntil } from '../../support/test.ts';

/** Has the first player hit critters of the right or the wrong kind, while the second points at the corner. */
const hit = (page, times, isRight = true) =>
  page.evaluate(
    ([times, isRight]) => {
      const { app, engine, simulation } = window.skitter;
      const { world, step } = simulation;
      for (let done = 0; done < times && world.state.mode === 'playing'; done++) {
        const { tool } = world.state.duellists[0];
        const isWanted = (critter) => (world.get(critter, engine.Kind).value === tool) === isRight;
        const pointer = world.get(world.query(engine.Kind).find(isWanted), engine.Position);
        step({ players: [{ pointer, clicks: [pointer] }, { pointer: { x: 1200, y: 80 } }] });
      }
      app.advance(0);
    },
    [times, isRight],
  );

// This site has no relay, so the match is stepped by hand. online/duel.spec.ts checks the screens of a room.
export default {
  address: 'duel/?seed=7',
  screens: {
    'no-relay': (page) => expect(button(page, 'Play Critters')).toBeVisible(),
    help: (page) => openDialog(page, 'Help'),
    async scatter(page) {
      await closeDialog(page);
      await page.evaluate(() => window.skitter.app.restart({ seed: 7, players: 4 }));
      await pressAction(page, 'start');
      await runUntil(page, 'scatter', 0.5);
    },
    async stunned(page) {
      await runUntil(page, 'playing', 1);
      await hit(page, 12);
      await hit(page, 1, false);
    },
    async break(page) {
      await runUntil(page, 'playing', 4);
      await hit(page, 100);
    },
    async over(page) {
      for (const _ of ['second', 'third']) {
        await runUntil(page, 'playing');
        await hit(page, 100);
      }
    },
  },
};
