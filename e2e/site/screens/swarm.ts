import { closeDialog, openDialog } from '../../support/test.ts';

export default {
  address: 'swarm/?n=20',
  screens: {
    play: (page) => page.getByText(/Frames \d/).waitFor(),
    help: (page) => openDialog(page, 'Help'),
    async paused(page) {
      await closeDialog(page);
      await page.keyboard.press('KeyP');
    },
  },
};
