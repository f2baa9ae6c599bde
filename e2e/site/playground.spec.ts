import { pathToFileURL } from 'node:url';
import {
  BLANK,
  COUNTER,
  editorOf,
  expectCounting,
  gameOf,
  inGame,
  openCounter,
  problemOf,
  savedCodes,
  write,
} from '../support/playground.ts';
import { button, expect, expectAccessible, loudness, PHONE, test } from '../support/test.ts';

test.use({ viewport: { width: 900, height: 560 } });

const countOf = (page) => inGame(page, () => app.simulation.world.state.count);

/** Pauses the counter, and brings it to a tick. */
async function runTo(page, tick) {
  await inGame(
    page,
    (tick) => {
      app.paused = true;
      app.restart();
      while (app.simulation.world.tick < tick) app.step();
    },
    tick,
  );
  await expect(page.getByRole('slider')).toHaveValue(`${tick}`);
}

async function edit(page, code) {
  await inGame(page, () => void Object.assign(app, { isOld: true }));
  await write(page, code);
  await expect.poll(() => inGame(page, () => !app.isOld)).toBe(true);
}

test('a game is edited, shared, reopened, downloaded, and played from the disk with sound', async ({
  page,
  browser,
}, info) => {
  const text = '</script><!--<script> ünïcode $& \\';
  const code = `${COUNTER.replace('Counter', 'Counter <b>')}\nconst top = String.raw\`${text} \`; window.text = top;`;
  await openCounter(page);
  await edit(page, code);
  await page.reload();
  await expectCounting(page);
  expect(await savedCodes(page)).toEqual([code]);
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  const friend = await browser.newPage({ viewport: { width: 900, height: 560 } });
  await friend.goto(link);
  await expectCounting(friend);
  const [download] = await Promise.all([friend.waitForEvent('download'), button(friend, 'Download').click()]);
  const file = info.outputPath(download.suggestedFilename());
  expect(file).toMatch(/counter-b\.html$/);
  await download.saveAs(file);
  await friend.goto(pathToFileURL(file).href);
  await expect(friend.getByText(/Count [1-9]/)).toBeVisible();
  expect([await friend.title(), await friend.evaluate(() => window.text)]).toEqual(['Counter <b>', `${text} `]);
  await expect.poll(() => friend.keyboard.press('Space').then(() => loudness(friend))).toBeGreaterThan(0.05);
  await friend.close();
});

test('an edit keeps the run, and dragging back shows the future that it makes', async ({ page }) => {
  await openCounter(page);
  await runTo(page, 300);
  await edit(page, COUNTER.replace('STEP = 1', 'STEP = 1000'));
  expect(await countOf(page)).toBe(300);
  await expect(gameOf(page).locator('.skitter-field')).toHaveCount(1);

  await page.getByRole('slider').fill('120');
  await expect.poll(() => countOf(page)).toBe(120);
  await inGame(page, () => app.step());
  expect(await countOf(page)).toBe(1120);
  await button(page, 'Play from here').click();
  await expect.poll(() => inGame(page, () => [app.status, app.paused])).toEqual(['rewound', false]);
  await expect.poll(() => page.keyboard.press('Space').then(() => loudness(page.frames()[1]))).toBeGreaterThan(0.05);

  await edit(page, COUNTER.replace('systems:', 'setup: (world) => { world.state.count = -1e6; }, systems:'));
  await button(page, 'Start a new run').click();
  await expect(gameOf(page).getByText(/Count -9/)).toBeVisible();
});

test('each kind of error shows its line, and the next edit goes on with the run', async ({ page }) => {
  await openCounter(page);
  await runTo(page, 300);
  const expectProblem = async (code, line, message) => {
    await write(page, code);
    await expect(problemOf(page)).toContainText(message);
    await expect(problemOf(page).getByRole('button')).toHaveText(`Line ${line}`);
    await expect(page.locator('.cm-line:has(.cm-lintRange-error)')).toHaveText(code.split('\n')[line - 1]);
  };
  await expectProblem(COUNTER.replace('STEP = 1', 'STEP = = 1'), 3, 'Unexpected token');
  await expectProblem(COUNTER.replace('STEP = 1', 'STEP = lerp(0, 1, 1)'), 3, 'const { lerp } = Skitter');
  await expectProblem(COUNTER.replace('beep] })', 'sound] })'), 11, 'Call sound to make a view');

  const throwing = COUNTER.replace('+= STEP', '+= world.no.such');
  await edit(page, throwing);
  await page.getByRole('slider').fill('130');
  await expect(problemOf(page)).toContainText(/Line 5.*System count/);
  await edit(page, COUNTER);
  await expect(problemOf(page)).toBeEmpty();
  await page.getByRole('slider').fill('300');
  await button(page, 'Play').click();
  await expect(button(page, 'Play from here')).toBeHidden();
  await expectProblem(throwing, 5, 'System count');
  await edit(page, COUNTER);
  await expect(problemOf(page)).toBeEmpty();
  expect(await countOf(page)).toBeGreaterThanOrEqual(300);
});

test('a game has the keys when it opens, and does not take them from the editor', async ({ page }) => {
  await openCounter(page);
  await edit(page, `${COUNTER}\napp.field.focus(); onkeydown = ({ code }) => console.log(code);`);
  await expect(editorOf(page)).toBeFocused();
  await page.reload();
  await expectCounting(page);
  await page.keyboard.press('KeyK');
  await expect(page.getByRole('log')).toHaveText('KeyK');
});

test('completion shows what a name does, and takes it from Skitter', async ({ page }) => {
  await openCounter(page);
  await page.keyboard.type('\nspatialInd');
  await expect(page.locator('.cm-completionInfo')).toHaveText(/\w+ \w+.*\.$/);
  await page.getByRole('option', { name: 'spatialIndex' }).click();
  await expect(editorOf(page)).toContainText('mount, sound, spatialIndex } = Skitter');
  await page.keyboard.type('; world.desp');
  await expect(page.getByRole('option', { name: /^despawn ?\(/ })).toBeVisible();
});

test("a game reaches neither the arcade's saves nor the page, and other pages keep their policy", async ({ page }) => {
  await page.goto('');
  await page.evaluate(() => localStorage.setItem('save', 'precious'));
  const policy = await page.locator('meta[http-equiv]').getAttribute('content');
  expect(policy).toContain("script-src 'self'; style-src 'self';");
  await page.goto(BLANK);
  await write(
    page,
    `const attempt = (work) => { try { return work(); } catch (error) { return error.name; } };
    console.log(origin, localStorage.getItem('save'), attempt(() => parent.localStorage), attempt(() => parent.document),
      attempt(() => indexedDB.open('save')), attempt(() => caches), '<b>text</b>');
    localStorage.clear();`,
  );
  await expect(page.getByRole('log')).toContainText(`null null ${'SecurityError '.repeat(4)}<b>text</b>`);
  expect(await page.evaluate(() => localStorage.getItem('save'))).toBe('precious');
});

test('an endless loop is stopped at its line, before and after a reload', async ({ page }) => {
  await page.goto(BLANK);
  await write(page, COUNTER.replace('world.state.count += STEP;', 'for (;;) try { STEP; } catch {}'));
  await expect(problemOf(page)).toContainText(/Line 5.*Does it ever end/);
  await page.reload();
  await expect(problemOf(page)).toContainText(/Line 5.*Does it ever end/);
  await write(page, COUNTER);
  await expectCounting(page);
});

test('code that froze the page is not started at the next visit, until it is edited', async ({ page, context }) => {
  await page.goto(BLANK);
  // The loop is in a string, where the guard does not see it. It ends in time only so as to spare the machine.
  await write(page, `eval('for (const end = Date.now() + 6000; Date.now() < end; );');\n${COUNTER}`);
  await new Promise((resolve) => setTimeout(resolve, 2000));
  await page.close();
  const next = await context.newPage();
  await next.goto('playground/');
  await expect(problemOf(next)).toContainText('has not been started');
  await expect(next.locator('iframe')).toHaveCount(0);
  await write(next, COUNTER);
  await expectCounting(next);
});

for (const [device, options] of Object.entries({
  tablet: { ...PHONE, deviceScaleFactor: 1, viewport: { width: 768, height: 1024 } },
  phone: { ...PHONE, deviceScaleFactor: 1, viewport: { width: 320, height: 560 } },
})) {
  test.describe(`on a ${device}`, () => {
    test.use(options);
    test('the game, the code and every control are in view, and pass axe', async ({ page }) => {
      await page.goto('');
      await page.getByRole('link', { name: 'Playground' }).tap();
      await expect(gameOf(page).getByText('Stars')).toBeVisible();
      await button(page, 'Pause').tap();
      for (const part of await page.locator('button, a, input, iframe, .code').all()) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
        const { width, height } = await part.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
      }
      await expectAccessible(page);
    });
  });
}
