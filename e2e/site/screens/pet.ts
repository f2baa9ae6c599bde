import { button, closeDialog, openDialog, pressAction, runUntil } from '../../support/test.ts';

export default {
  address: 'pet/?seed=7',
  screens: {
    title: () => {},
    help: (page) => openDialog(page, 'Help'),
    async play(page) {
      await closeDialog(page);
      await pressAction(page, 'start');
      await runUntil(page, 'alive');
      await button(page, 'Compliment').click();
      await runUntil(page, 'alive', 1);
    },
    end: (page) => runUntil(page, 'dead'),
  },
};
