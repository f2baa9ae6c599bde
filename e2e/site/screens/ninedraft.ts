import { answer, chooseFromFile, clearMobs, openPanel } from '../../support/ninedraft.ts';
import { button, expectMode } from '../../support/test.ts';

/** On a phone a panel takes the whole page. */
const behindPanel = { ignore: '.bar, .belt, .game' };

export default {
  address: 'ninedraft/?seed=7',
  screens: {
    title: clearMobs,
    async play(page) {
      await button(page, 'Start').tap();
      await expectMode(page, 'playing');
      // A run that is not the saved one has the most to show: a warning in the bar, and two more entries in the menu.
      await page.evaluate(() => window.skitter.app.restart({ seed: 7 }));
      await button(page, 'Start').tap();
      await expectMode(page, 'playing');
      await clearMobs(page);
    },
    async menu(page) {
      await button(page, 'File').tap();
      return { ignore: '.belt, .game' };
    },
    question: (page) => page.getByRole('menuitem', { name: 'New Game' }).tap(),
    async worlds(page) {
      await answer(page, 'New Game');
      await chooseFromFile(page, 'Earlier worlds');
    },
    async help(page) {
      await answer(page, 'Close');
      await button(page, 'Help').tap();
    },
    async table(page) {
      await answer(page, 'Close');
      await openPanel(page, 'crafting_table');
      await button(page, /^Wooden pickaxe/).tap({ force: true });
      return behindPanel;
    },
    async furnace(page) {
      await button(page, 'Close').tap();
      await openPanel(page, 'furnace');
      await button(page, /^Cooked apple/).tap();
      return behindPanel;
    },
    async end(page) {
      await button(page, 'Close').tap();
      await page.evaluate(() => Object.assign(window.skitter.simulation.world.state, { health: 0 }));
      // A result takes no tap at first.
      await button(page, 'Restart').tap({ trial: true });
    },
  },
};
