import { closeDialog, openDialog, pressAction, runUntil } from '../../support/test.ts';

export default {
  address: 'moles/?seed=7&holes=36',
  screens: {
    title: () => {},
    help: (page) => openDialog(page, 'Help'),
    async play(page) {
      await closeDialog(page);
      await pressAction(page, 'start');
      await runUntil(page, 'playing', 10);
      // A key brings out the labels of the keys.
      await page.keyboard.press('KeyQ');
    },
    end: (page) => runUntil(page, 'over', 1.1),
  },
};
