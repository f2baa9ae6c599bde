// A check that cannot fail proves nothing, so each is shown a wrong result.
import { deepEqual, equal, match, rejects, throws } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { withBrowser } from './harness/browser.ts';
import { buildPage, enter, PAGE_FOLDER } from './harness/frames.ts';
import { buildHorde, createParade, enterHorde, HORDE_FOLDER, TRIAL } from './harness/horde.ts';
import { fromRoot } from './harness/paths.ts';
import { atMost, faster, higher, within } from './harness/targets.ts';
import type { Job } from './node/job.ts';
import { pairsJob } from './node/pairs/finder.ts';
import { queriesJob } from './node/queries/database.ts';
import { tickJob } from './node/tick/ticker.ts';
import { parseOptions } from './options.ts';
import { createFlock } from './page/flock.ts';
import { addPair, expectedPairs } from './reference/circles.ts';
import { checkOutcome, playPlainly } from './reference/horde-outcome.ts';
import { CHARTED, drawChart } from './report/chart.ts';
import { withTable } from './report/table.ts';
import { WORKLOADS } from './workloads/index.ts';

test('positions: many bounces pass; a lost tick, or forgotten churn, does not', () => {
  const run = (job: Job): void => {
    for (let tick = 0; tick < 2000; tick++) job.work();
    job.check();
  };
  const scene = { count: 400, churn: 0.001 };
  const faulty = (lostTick: number, churn: number) =>
    tickJob(() => {
      const { advance, locate } = createFlock({ ...scene, churn });
      return { step: (tick) => tick === lostTick || advance(), locate };
    })(scene);
  run(faulty(0, scene.churn));
  throws(() => run(faulty(1000, scene.churn)), /should be at/);
  throws(() => run(faulty(0, 0)), /should be at/);
});

test('pairs and queries: too few, or the wrong ones, do not pass', () => {
  const check = (job: Job) => () => {
    job.work();
    job.check();
  };
  const findWrong = pairsJob((circles, tally) => () => {
    for (let left = expectedPairs(circles).pairs; left; left--) addPair(tally, 0, left);
  });
  throws(check(pairsJob(() => () => {})({ count: 400 })), /found 0 pairs/);
  throws(check(findWrong({ count: 400 })), /wrong pairs/);
  throws(check(queriesJob(() => ({ add() {}, remove() {}, sum: () => 0 }))({ count: 400 })));
});

test('pages: one critter missing from the picture or the draw calls does not pass, nor do missing looks', async () => {
  await buildPage();
  await withBrowser(PAGE_FOLDER, 'cpu', async (session) => {
    const page = await enter(session, 'bare-webgl', { count: 20 }, false);
    await page.evaluate(() => stand.checkPicture({ count: 20 }));
    for (const claimed of [{ count: 21 }, { count: 20, looks: true }]) {
      await rejects(
        page.evaluate((scene) => stand.checkPicture(scene), claimed),
        /picture differs/,
      );
    }
    const timed = await enter(session, 'bare-webgl', { count: 20 }, true);
    await timed.evaluate(() => [stand.time(2, ''), stand.check({ count: 20 }), cut.quads--]);
    await rejects(
      timed.evaluate(() => stand.check({ count: 20 })),
      /drew 19 of 20/,
    );
  });
});

test('the whole game: no pushing, no kills, an unsorted picture or too few quads does not pass', async () => {
  const expected = playPlainly(TRIAL.start, TRIAL.ticks);
  checkOutcome(expected, expected);
  throws(() => checkOutcome(playPlainly(TRIAL.start, TRIAL.ticks, { pushes: false }), expected), /The overlap is/);
  throws(() => checkOutcome(playPlainly(TRIAL.start, TRIAL.ticks, { fires: false }), expected), /kills is 0/);
  await buildHorde();
  await withBrowser(HORDE_FOLDER, 'cpu', async (session) => {
    const page = await enterHorde(session, 'skitter', createParade(), false);
    await page.evaluate(() => horde.checkPicture());
    await rejects(
      page.evaluate(() => horde.checkPicture(() => 0)),
      /picture differs/,
    );
    const timed = await enterHorde(session, 'skitter', createParade(), true);
    await timed.evaluate(() => [horde.time(1, ''), horde.outcome(), Object.assign(cut, { quads: 60 })]);
    await rejects(
      timed.evaluate(() => horde.outcome()),
      /of the 120 enemies/,
    );
  });
});

test('targets are judged against the fastest peer, never against a limit', () => {
  const figures = { Skitter: 1, 'Skitter small': 0.4, Slow: 9, Quick: 2.5, 'Bare loop': 0.5 };
  const targets = [
    faster(2),
    faster(3),
    within(2, 'Bare loop'),
    within(2, 'Skitter small'),
    atMost(1),
    higher(1, '', () => true),
  ];
  deepEqual(
    targets.map((judge) => judge(figures).met),
    [true, false, true, false, true, false],
  );
});

test('the table replaces only the results, and the chart has a bar for each contestant', () => {
  const row = { title: 'A & B', unit: 'ms', figures: { Skitter: 1, Peer: 30 }, verdicts: [], seconds: 1 };
  const rows = WORKLOADS.map(({ id }) => ({ ...row, id }));
  const results = { machine: { date: '', computer: '', versions: {} }, samples: 1, rows };
  const page = withTable(readFileSync(fromRoot('docs/performance.md'), 'utf8'), results);
  match(page, /Skitter 1 ms<br>Peer 30 ms[\s\S]*## Method/);
  equal(withTable(page, results), page);
  throws(() => withTable('# Performance', results), /needs the lines/);
  equal(drawChart(rows).match(/rx="4" fill="#/g)?.length, 2 * CHARTED.length);
});

test('bad options are refused with the cause', () => {
  throws(() => parseOptions(['frmae']), /"frmae"/);
  throws(() => parseOptions(['--samples', '1.5']), /whole number/);
  throws(() => parseOptions(['frame', '--write']), /whole run/);
});
