import { type App, notify } from '@skitter/web';
import type { JSX } from 'preact';
import { ask } from './dialog.tsx';

interface EndButtonsProps {
  readonly app: App;
  /** What the challenge link must say besides the seed, for the same game to come out. */
  readonly parameters?: Readonly<Record<string, string | number>>;
}

/** What every end screen offers: the replay, and the same game for a friend. */
export function EndButtons({ app, parameters = {} }: EndButtonsProps): JSX.Element {
  const query = Object.entries({ ...parameters, seed: parameters.seed ?? app.simulation.world.seed }).map(
    ([name, value]) => [name, `${value}`],
  );
  const link = new URL(`?${new URLSearchParams(query)}`, location.href).href;
  const withHistory = (name: 'saveReplay' | 'watchReplay') => (): unknown =>
    import('@skitter/web/history')
      .then((history): unknown => history[name](app))
      .catch((error) => notify(error.message));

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
      <button type="button" onClick={withHistory('watchReplay')}>
        Watch
      </button>
      <button type="button" onClick={withHistory('saveReplay')}>
        Save replay
      </button>
      <a class="button" href={link} onClick={challenge}>
        Challenge a friend
      </a>
    </div>
  );
}
