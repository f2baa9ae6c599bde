import { closeDialog, openDialog, pressAction, runUntil } from '../../support/test.ts';

export default {
  address: 'stampede/?seed=7&from=100',
  screens: {
    title: () => {},
    help: (page) => openDialog(page, 'Help'),
    async play(page) {
      await closeDialog(page);
      await pressAction(page, 'start');
      await runUntil(page, 'playing', 1);
    },
    async choice(page) {
      await page.evaluate(() => Object.assign(window.skitter.simulation.world.state, { butterflies: 40 }));
      await runUntil(page, 'choosing');
    },
    async end(page) {
      await pressAction(page, 'pick1');
      await page.evaluate(() =>
        Object.assign(window.skitter.simulation.world.state, { ticks: 17_999, beaten: 23_456 }),
      );
      await runUntil(page, 'won', 2);
    },
  },
};
