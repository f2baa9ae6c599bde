import { readFileSync } from 'node:fs';
import { expect, test } from '../support/test.ts';

const kept = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

/** Gives the page `openScores`, which makes a store for a list of numbers at version 3, and `problems`. */
const prepare = () => {
  window.problems = [];
  window.openScores = (options) =>
    web.createStore({
      key: 'scores',
      title: 'your scores',
      initial: [],
      migrations: [(best) => ({ best }), ({ best }) => [best]],
      parse(data) {
        if (!data.every(Number.isFinite)) throw new Error('not a list of numbers');
        return data;
      },
      onProblem: (message) => problems.push(message),
      ...options,
    });
  window.add = (store, score) => store.update((scores) => [...scores, score]);
};

test('old data migrates, damaged data is set aside, and newer data is left alone', async ({ harness: page }) => {
  await page.evaluate(prepare);
  const addTo = (text) =>
    page.evaluate((text) => {
      localStorage.setItem('scores', text);
      const store = openScores();
      const stored = [add(store, 1), add(store, 2)];
      return { stored, value: store.read(), problems: problems.splice(0), texts: Object.values(localStorage) };
    }, text);

  for (const text of [
    '{"version":1,"data":7}',
    '{"version":2,"data":{"best":7}}',
    '{"version":3,"writes":[null,{}],"data":[7]}',
  ])
    expect(await addTo(text)).toMatchObject({ stored: [true, true], value: [7, 1, 2], problems: [] });

  const damaged = ['', 'null', '{"version":3,"da', '[7]', '{"version":3,"data":["7"]}', '{"version":2,"data":null}'];
  for (const [at, text] of damaged.entries()) {
    expect(await addTo(text)).toEqual({
      stored: [true, true],
      value: [1, 2],
      problems: [expect.stringMatching(/Could not read your scores.*set aside/)],
      texts: expect.arrayContaining(damaged.slice(0, at + 1)),
    });
  }

  const newer = '{"version":4,"data":"?"}';
  expect(await addTo(newer)).toEqual({
    stored: [false, false],
    value: [1, 2],
    problems: [expect.stringMatching(/newer version/)],
    texts: expect.arrayContaining([newer]),
  });
});

test('a value that could not be read back is refused, and what was stored stays', async ({ harness: page }) => {
  await page.evaluate(prepare);
  await page.evaluate(() => add(openScores(), 7));
  await expect
    .soft(page.evaluate(() => add(openScores(), 0 / 0)))
    .rejects.toThrow(/your scores.*not a list of numbers/);
  expect(await page.evaluate(() => [openScores().read(), problems])).toEqual([[7], []]);
});

test('where storage is full or forbidden, the value lives in memory and the player is told once', async ({
  harness: page,
}) => {
  await page.evaluate(prepare);
  const seen = await page.evaluate(() => {
    const store = openScores();
    add(store, 1);
    localStorage.setItem('broken', 'x'.repeat(99));
    for (let size = 1 << 22; size; size >>= 1) {
      try {
        localStorage.setItem(`${size}`, 'x'.repeat(size));
      } catch {}
    }
    const full = [add(store, 2), add(store, 3), store.read(), openScores().read(), problems.splice(0)];
    const noRoomForCopy = [
      add(openScores({ key: 'broken' }), 1),
      localStorage.getItem('broken').length,
      problems.splice(0),
    ];
    localStorage.removeItem(`${1 << 22}`);
    const freed = [add(store, 4), openScores().read()];

    Object.defineProperty(window, 'localStorage', { value: null });
    const locked = openScores({ onProblem: undefined });
    return { full, noRoomForCopy, freed, forbidden: [add(locked, 1), add(locked, 2), locked.read()] };
  });
  const cannotSave = [expect.stringMatching(/cannot save your scores/)];
  expect(seen).toEqual({
    full: [false, false, [1, 2, 3], [1], cannotSave],
    noRoomForCopy: [false, 99, cannotSave],
    freed: [true, [1, 2, 3, 4]],
    forbidden: [false, false, [1, 2]],
  });
  await expect(page.getByRole('alert')).toHaveText(/cannot save your scores/);
});

test('two tabs that save at once lose and double nothing, and each hears of the other', async ({
  harness,
  context,
}) => {
  const tabs = [harness, await context.newPage()];
  await tabs[1].goto(harness.url());
  for (const tab of tabs) {
    await tab.evaluate(prepare);
    await tab.evaluate(() => {
      window.store = openScores();
      store.watch((scores) => (window.heard = scores));
    });
  }
  const atMs = Date.now() + 150;
  const save = ([first, count, atMs]) => {
    // While a tab is busy, it sees nothing that the other writes.
    while (Date.now() < atMs);
    for (let score = first; score < first + count; score++) add(store, score);
    while (Date.now() < atMs + 100);
  };
  await Promise.all([tabs[0].evaluate(save, [0, 80, atMs]), tabs[1].evaluate(save, [80, 5, atMs])]);
  for (const tab of tabs)
    await expect.poll(() => tab.evaluate(() => heard.toSorted((a, b) => a - b))).toEqual([...Array(85).keys()]);
});

test('an update sees what another tab saved, so it can decline to overwrite a newer world', async ({
  harness,
  context,
}) => {
  const other = await context.newPage();
  await other.goto(harness.url());
  for (const tab of [harness, other]) {
    await tab.evaluate(prepare);
    await tab.evaluate(() => (window.store = openScores()));
    await tab.evaluate(() => store.read());
  }
  await other.evaluate(() => store.update(() => [2]));
  await harness.evaluate(() => store.update((stored) => (stored.length ? stored : [1])));
  for (const tab of [harness, other]) await expect.poll(() => tab.evaluate(() => store.read())).toEqual([2]);
});

test('version 1 of the volume and of the scores can be read', async ({ harness: page }) => {
  await page.evaluate((items) => Object.assign(localStorage, items), {
    'skitter.volume': kept('volume-v1.json'),
    'skitter.critters.scores': kept('scores-v1.json'),
  });
  expect(await page.evaluate(() => web.createVolume().read())).toEqual({ music: 0.25, effects: 0.5, muted: true });
  await page.goto('critters/');
  await expect(page.getByText(/round 7/i).first()).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a tab learns at once which changes came from another', async ({ harness, context }) => {
  const other = await context.newPage();
  await other.goto(harness.url());
  for (const tab of [harness, other]) await tab.evaluate(prepare);
  await harness.evaluate(() => {
    window.heard = [];
    const store = openScores();
    store.watch((scores, { fromOtherTab }) => heard.push([scores, fromOtherTab]));
    add(store, 1);
  });
  await other.waitForFunction(() => openScores().read().length);
  await other.evaluate(() => add(openScores(), 2));
  await expect
    .poll(() => harness.evaluate(() => heard))
    .toEqual([
      [[1], false],
      [[1, 2], true],
    ]);
});

test('a store asks to persist, and offers a copy where saves will not last or storage is full', async ({
  harness: page,
}) => {
  await page.evaluate(prepare);
  const save = (vendor, isGranted, options) =>
    page.evaluate(
      async ([vendor, isGranted, options]) => {
        let asked = 0;
        Object.defineProperty(navigator, 'vendor', { value: vendor, configurable: true });
        navigator.storage.persist = async () => ++asked && isGranted;
        const store = openScores(options);
        for (const score of [1, 2]) add(store, score);
        await kit.frames(1);
        return [asked, store.durability(), ...problems.splice(0)];
      },
      [vendor, isGranted, options],
    );
  const apple = 'Apple Computer, Inc.';
  expect(await save('Google Inc.', false)).toEqual([1, 'lasting']);
  expect(await save(apple, true)).toEqual([1, 'lasting']);
  expect(await save(apple, false, { persist: false })).toEqual([0, 'week']);
  expect(await save(apple, false)).toEqual([1, 'week', expect.stringMatching(/deletes your scores after seven days/)]);
  expect(await save(apple, false), 'the next visit').toEqual([1, 'week']);

  await page.evaluate(() => {
    const saveCopy = () => web.download('scores.json', JSON.stringify(store.read()));
    window.store = openScores({ onProblem: undefined, saveCopy });
    store.update(() => Array(3e6).fill(7));
  });
  expect(await page.evaluate(() => store.durability())).toBe('memory');
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('Save a copy').click()]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).length).toBe(3e6);
});

test('an update that was refused is not tried again when another tab writes', async ({ harness: page }) => {
  await page.evaluate(prepare);
  const tries = await page.evaluate(() => {
    const store = openScores();
    let count = 0;
    add(store, 1);
    try {
      store.update(() => [`try ${++count}`]);
    } catch {
      dispatchEvent(new StorageEvent('storage', { key: 'scores' }));
    }
    return count;
  });
  expect(tries).toBe(1);
});
