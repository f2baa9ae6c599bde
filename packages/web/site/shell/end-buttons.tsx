import type { Types, World } from '@skitter/engine';
import { type App, notify, type View } from '@skitter/web';
import type { JSX } from 'preact';
import { ask } from './dialog.tsx';

interface EndButtonsProps {
  readonly app: App;
  /** What the challenge link must say besides the seed, for the same game to come out. */
  readonly parameters?: Readonly<Record<string, string | number>>;
}

/** How each mounted game tells of its end, for the replay that Watch shows. */
const endings = new WeakMap<App, (world: World) => string | undefined>();

/** The view that makes Watch stop where the game ended, and say how. `outcome` gives nothing while the game goes on. */
export const describeEndings =
  <T extends Types>(outcome: (world: World<T>) => string | undefined): View<T> =>
  (app) => {
    endings.set(app, outcome);
    return {};
  };

const withHistory = (use: (history: typeof import('@skitter/web/history')) => unknown): unknown =>
  import('@skitter/web/history').then(use).catch((error) => notify(error.message));

export const saveReplayOf = (app: App): unknown => withHistory(({ saveReplay }) => saveReplay(app));

/** What every end screen offers: the replay, and the same game for a friend. */
export function EndButtons({ app, parameters = {} }: EndButtonsProps): JSX.Element {
  const query = Object.entries({ ...parameters, seed: parameters.seed ?? app.simulation.world.seed }).map(
    ([name, value]) => [name, `${value}`],
  );
  const link = new URL(`?${new URLSearchParams(query)}`, location.href).href;
  const watch = (): unknown =>
    withHistory(({ watchReplay }) => watchReplay(app, undefined, { outcome: endings.get(app) }));

  const challenge = async (event: Event): Promise<void> => {
    event.preventDefault();
    let advice = 'It is on your clipboard.';
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      advice = 'Copy it from here.';
    }
    const body = (
      <>
        <p>Whoever opens this link gets exactly the game that you had. {advice}</p>
        <input
          class="link"
          readOnly
          value={link}
          aria-label="Challenge link"
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </>
    );
    await ask(app, 'Challenge a friend', body);
  };

  return (
    <div class="buttons minor">
      {app.status === 'rewound' && <p class="hint result">This run was rewound, so it does not count.</p>}
      <button type="button" onClick={watch}>
        Watch
      </button>
      <button type="button" onClick={() => saveReplayOf(app)}>
        Save replay
      </button>
      <a class="button" href={link} onClick={challenge}>
        Challenge a friend
      </a>
    </div>
  );
}
