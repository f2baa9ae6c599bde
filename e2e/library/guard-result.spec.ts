import { expect, test } from '../support/test.ts';

/** A game that is over from its second tick, on a clock that the test moves. */
async function begin(page) {
  await page.evaluate(async () => {
    window.nowMs = 0;
    performance.now = () => nowMs;
    window.pad = { connected: true, buttons: [], axes: [] };
    navigator.getGamepads = () => [pad];
    const views = [web.guardResult({ when: ({ tick }) => tick > 1, isShown: () => nowMs >= 1000 })];
    window.app = await kit.start(
      { actions: ['fire', 'go'] },
      { bindings: { fire: ['Space', 'PadA'], go: ['Enter'] }, views },
    );
  });
}

const setPad = (page, pressed) =>
  page.evaluate((pressed) => {
    pad.buttons = [{ pressed }];
    app.advance(0);
  }, pressed);

const DEVICES = {
  key: (page) => page.keyboard.press('Space'),
  mouse: (page) => page.mouse.click(30, 30),
  async pad(page) {
    for (const pressed of [true, false]) await setPad(page, pressed);
  },
};

/** Uses a device at a time, and says whether the rules saw it. */
async function isSeenAt(page, timeMs, use) {
  await page.evaluate((timeMs) => {
    nowMs = timeMs;
    app.advance(0);
  }, timeMs);
  await use(page);
  const { pressed, clicks } = await page.evaluate(() => kit.tick(app));
  return pressed.length + clicks.length > 0;
}

for (const [device, use] of Object.entries(DEVICES)) {
  test(`a ${device} in use does nothing to a result until it has rested`, async ({ harness: page }) => {
    await begin(page);
    const seen = [];
    for (const timeMs of [0, 100, 600, 1000, 1400, 1800, 2200, 3100, 3200])
      seen.push(await isSeenAt(page, timeMs, use));
    expect(seen).toEqual([true, true, false, false, false, false, false, true, true]);
  });
}

test('a held key stays ignored, while another works once the result could be read', async ({ harness: page }) => {
  await begin(page);
  const hold = (page) => page.keyboard.down('Space');
  const seen = [];
  for (const timeMs of [0, 100, 1000, 2000]) seen.push(await isSeenAt(page, timeMs, hold));
  seen.push(await isSeenAt(page, 2000, (page) => page.keyboard.press('Enter')));
  expect(seen).toEqual([true, false, false, false, true]);
});
