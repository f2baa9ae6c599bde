import { withBrowser } from '../harness/browser.ts';
import { SITE_FOLDER } from '../harness/paths.ts';
import { timeJobs } from '../harness/processes.ts';
import { measureGameFrames, playGolden } from '../harness/site.ts';
import { atLeast, atMost, within } from '../harness/targets.ts';
import { fewer, type Workload } from '../harness/workload.ts';
import { countFrames } from '../page/frame-rate.ts';
import { LARGE_WORLD } from '../reference/plays.ts';

const id = 'ninedraft';
const DEFAULT = 'Default world';
const LARGE = '2048×256 world';
const FRAME_MS = 1000 / 60;

export const ninedraft: Workload[] = [
  {
    id: 'ninedraft-frame',
    title: "Ninedraft's frame",
    unit: 'ms',
    targets: [within(1.2, DEFAULT, LARGE)],
    measure: (run) => measureGameFrames(run, { [DEFAULT]: { id }, [LARGE]: { id, options: LARGE_WORLD } }),
  },
  {
    id: 'ninedraft-save',
    title: "Ninedraft's frame with a save",
    unit: 'ms',
    targets: [atMost(FRAME_MS, DEFAULT)],
    measure: (run) =>
      measureGameFrames(run, { [DEFAULT]: { id, saving: true }, [LARGE]: { id, options: LARGE_WORLD, saving: true } }),
  },
  {
    id: 'ninedraft-generate',
    title: 'Generating a Ninedraft world',
    unit: 'ms',
    targets: [atMost(1000, LARGE)],
    measure: (run) => timeJobs(fewer(run), { [LARGE]: ['games/rules', LARGE_WORLD, 'generateWorld'] }),
  },
  {
    id: 'ninedraft-no-gpu',
    title: "Ninedraft's frames per second without a GPU",
    unit: 'fps',
    // The display allows 60 at most, and the clock is read a little early or late.
    targets: [atLeast(59.5, DEFAULT)],
    measure: (run) =>
      withBrowser(SITE_FOLDER, 'no-gpu', async (session) => {
        const { page, check } = await playGolden(session, { id }, false);
        // Sounds are synthesised just after loading.
        await page.waitForTimeout(run.smoke ? 100 : 1500);
        const rate = await page.evaluate(countFrames, run.smoke ? 100 : 3000);
        await check();
        return { [DEFAULT]: rate };
      }),
  },
];
