export default {
  address: '.',
  isGame: false,
  screens: { tiles: (page) => page.locator('.tile').first().waitFor() },
};
