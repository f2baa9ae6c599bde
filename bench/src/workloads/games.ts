import { type Session, withBrowser } from '../harness/browser.ts';
import { SITE_FOLDER } from '../harness/paths.ts';
import { timeJobs } from '../harness/processes.ts';
import { measureGameFrames } from '../harness/site.ts';
import { fewer, interleave, mapFigures, medians, type Workload } from '../harness/workload.ts';
import { GAMES, readGolden } from '../reference/plays.ts';

declare global {
  var firstFrameMs: Promise<number>;
}

const forEachGame = <Value>(make: (id: string) => Value): Record<string, Value> =>
  Object.fromEntries(Object.keys(GAMES).map((id) => [id, make(id)]));

/** Runs in the page. `mount` takes its progress bar away in the task that draws the first frame. */
function watchForFirstFrame(): void {
  globalThis.firstFrameMs = new Promise((resolve, reject) => {
    addEventListener('skitterfailure', () => reject(new Error('The game failed to start.')));
    addEventListener('error', ({ message }) => reject(new Error(message)));
    new MutationObserver(() => {
      const field = document.querySelector('.skitter-field');
      if (field && !field.querySelector(':scope > progress')) resolve(performance.now());
    }).observe(document, { childList: true, subtree: true });
  });
}

async function timeFirstFrame(session: Session, id: string): Promise<number> {
  const page = await session.open(`/${id}/`, { isolated: true, script: watchForFirstFrame });
  const milliseconds = await page.evaluate(() => firstFrameMs);
  await page.close();
  return milliseconds;
}

export const games: Workload[] = [
  {
    id: 'game-ticks',
    title: "Each game's tick, over its golden replay",
    unit: 'µs',
    targets: [],
    async measure(run) {
      const figures = await timeJobs(
        fewer(run),
        forEachGame((id) => ['games/rules', { id }, 'playGolden']),
      );
      return mapFigures(figures, (ms, id) => (ms * 1000) / readGolden(id).frames.length);
    },
  },
  {
    id: 'game-frames',
    title: "Each game's frame, in its own page",
    unit: 'ms',
    targets: [],
    measure: (run) =>
      measureGameFrames(
        run,
        forEachGame((id) => ({ id })),
      ),
  },
  {
    id: 'game-starts',
    title: "Each game's time to its first frame, from a local server with nothing cached",
    unit: 'ms',
    targets: [],
    measure: (run) =>
      withBrowser(SITE_FOLDER, 'no-gpu', async (session) =>
        medians(
          await interleave(
            fewer(run),
            forEachGame((id) => () => timeFirstFrame(session, id)),
          ),
        ),
      ),
  },
];
