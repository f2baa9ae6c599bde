import { execFileSync } from 'node:child_process';
import { withBrowser } from '../harness/browser.ts';
import { SITE_FOLDER } from '../harness/paths.ts';
import { measureJobs } from '../harness/processes.ts';
import { atMost, within } from '../harness/targets.ts';
import { fewer, mapFigures, type Workload } from '../harness/workload.ts';

const FRAMES = 30;

/** The resident bytes of the largest page's process, once the swarm page has drawn some frames of every critter. */
const measurePage = (count: number): Promise<number> =>
  withBrowser(SITE_FOLDER, 'cpu', async ({ browser, open }) => {
    const page = await open(`/swarm/?n=${count}&renderer=webgl`, { cut: true });
    await page.waitForFunction((quads) => cut.quads >= quads, FRAMES * count, { timeout: 120_000 });
    const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const ids = processInfo.flatMap(({ type, id }) => (type === 'renderer' ? id : []));
    const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
    return 1024 * Math.max(...kibibytes.trim().split(/\s+/).map(Number));
  });

export const memory: Workload = {
  id: 'memory',
  title: 'Resident memory of the whole process, a swarm of 1,000,000',
  unit: 'MB',
  targets: [atMost(600, 'Node'), atMost(600, 'Page'), within(10, 'Node at 100,000', 'Node')],
  async measure(run) {
    const count = run.size(1_000_000);
    const { bytes } = await measureJobs(fewer(run), {
      Node: ['games/rules', { count }, 'runSwarm'],
      'Node at 100,000': ['games/rules', { count: count / 10 }, 'runSwarm'],
    });
    run.say('opening the swarm');
    return mapFigures(
      { ...bytes, ...(run.wants('Page') && { Page: await measurePage(count) }) },
      (value) => value / 1e6,
    );
  },
};
