import { closeDialog, openDialog, pressAction, runUntil } from '../../support/test.ts';

export default {
  address: 'dodger/?seed=7&difficulty=hard',
  screens: {
    title: () => {},
    help: (page) => openDialog(page, 'Help'),
    boards: (page) => openDialog(page, 'Top ten'),
    async play(page) {
      await closeDialog(page);
      await pressAction(page, 'start');
      await runUntil(page, 'playing', 3);
      await page.evaluate(() => Object.assign(window.skitter.simulation.world.state, { hearts: 9, safeTurns: 3 }));
    },
    end: (page) => runUntil(page, 'over', 1),
  },
};
