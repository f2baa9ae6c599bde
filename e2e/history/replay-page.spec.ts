import { decodeReplay, encodeReplay, makeReplay, REPLAY_LIMITS } from '@skitter/engine/replay';
import { critters } from '@skitter/game';
import { layoutProblems } from '../support/layout.ts';
import { expect, expectAccessible, test } from '../support/test.ts';
import { dropFile, GOLDEN_IDS, goldenBytes, momentOf, storageOf } from './support.ts';

const bytes = goldenBytes('critters');
const replay = decodeReplay(bytes);
const changed = (change) => encodeReplay({ ...replay, ...change });
const choose = (page, contents) =>
  page.getByLabel('Choose a file').setInputFiles({ name: 'my.replay', mimeType: '', buffer: Buffer.from(contents) });

test('a chosen file plays in its game, verified and never live; another replaces it', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await page.goto('replay/?debug');
  await expectAccessible(page);
  const hasGame = async () => (await Promise.all(scripts)).join().includes('Spray');
  expect(await hasGame()).toBe(false);
  await choose(page, bytes);
  await expect(page.locator('.verdict')).toContainText('Verified. The replay runs the same for all 1500 ticks.');
  expect(await hasGame()).toBe(true);
  page.removeAllListeners('response');
  await expectAccessible(page);
  await page.getByLabel('Speed').selectOption('8');
  await expect(
    page.getByRole('region', { name: 'Replay' }).getByRole('button', { name: 'Play', exact: true }),
  ).toBeVisible();
  await expect(page.locator('.hud')).toContainText('Round 4');
  const untilItEnds = makeReplay(critters, { ...replay, frames: replay.frames.slice(0, 1396) }).finish();
  expect(await momentOf(page)).toEqual({ hash: untilItEnds.result.hash, tick: 1396, live: false });
  await page.locator('.verdict').getByRole('button', { name: 'Details' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Netted a bug in round 4\..*length 0:22.*0:00 press start/);
  await page.keyboard.press('Escape');
  expect(await storageOf(page)).toBe('{}');

  await dropFile(page, [1, 2, 3], 'notes.txt');
  await expect(page.getByRole('alert')).toContainText('notes.txt: ');
  await dropFile(page, changed({ hashes: replay.hashes.with(3, '0'.repeat(16)) }));
  await expect(page.locator('.verdict')).toContainText('The replay differs at tick 360');
  await page.getByRole('button', { name: 'Close replay' }).click();
  await expect(page.getByText('Drop a .replay file here')).toBeVisible();
});

for (const [change, reason] of [
  [{ version: 99 }, 'played by version 99 of the rules'],
  [{ game: '<img src=x>' }, 'the game "<img src=x>", which is not here'],
  [{ options: { cheat: true } }, 'This replay cannot start.'],
]) {
  test(`a replay with ${JSON.stringify(change)} shows its inputs and result, and why it cannot run`, async ({
    page,
  }) => {
    await page.goto('replay/');
    await choose(page, changed(change));
    await expect(page.getByRole('alert')).toContainText(reason);
    await expect(page.locator('.summary')).toContainText(/mode lost.*round 4/);
    await expect(page.getByRole('region', { name: 'Inputs' })).toContainText(/press start.*click at \d+/);
    await expectAccessible(page);
  });
}

for (const id of GOLDEN_IDS) {
  test(`the verdict and the bar are readable in a replay of ${id}`, async ({ page }) => {
    await page.goto('replay/');
    await choose(page, goldenBytes(id));
    await expect(page.locator('.verdict')).toContainText('Verified.');
    await page.getByRole('region', { name: 'Replay' }).getByRole('button', { name: 'Pause' }).click();
    await expectAccessible(page);
    await page.setViewportSize({ width: 390, height: 720 });
    await expect
      .poll(async () => (await layoutProblems(page)).filter((problem) => /overlaps|clipped/.test(problem)))
      .toEqual([]);
  });
}

test('a bad file gets the cause, and a good one still opens', async ({ page }) => {
  await page.goto('replay/');
  for (const [contents, cause] of [
    [bytes.subarray(0, 200), /truncated|cut short/],
    [Uint8Array.from(bytes).with(100, bytes[100] ^ 1), /damaged|altered|checksum/],
    ['<!doctype html><title>Not found</title>'.repeat(3), /not a/],
    [new Uint8Array(REPLAY_LIMITS.fileBytes + 1), /too large/],
  ]) {
    await choose(page, contents);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await choose(page, bytes);
  await expect(page.locator('.verdict')).toContainText('Verified.');
});
