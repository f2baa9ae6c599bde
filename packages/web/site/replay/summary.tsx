import type { InputFrame } from '@skitter/engine';
import type { Replay } from '@skitter/engine/replay';
import { clockText } from '@skitter/web';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';

const ROWS_PER_PAGE = 200;
const MAX_FACTS = 50;
const MAX_CHARACTERS = 200;

function shortText(value: unknown): string {
  const text = typeof value === 'object' ? JSON.stringify(value) : `${value}`;
  return text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS)}…` : text;
}

/** What the player did on a tick, apart from moving the pointer. */
function describe(
  { pressed = [], released = [], clicks = [], commands = [], axes }: InputFrame,
  before?: InputFrame,
): string[] {
  const moved = Object.keys({ ...before?.axes, ...axes }).filter((name) => axes?.[name] !== before?.axes?.[name]);
  return [
    ...pressed.map((action) => `press ${action}`),
    ...released.map((action) => `release ${action}`),
    ...moved.map((name) => `${name} ${axes?.[name] ?? 0}`),
    ...clicks.map(({ x, y }) => `click at ${x}, ${y}`),
    ...commands.map(({ type, ...data }) => `${String(type)} ${shortText(data)}`),
  ];
}

function Facts({ title, facts }: { readonly title: string; readonly facts: object }): JSX.Element | null {
  const entries = Object.entries(facts).slice(0, MAX_FACTS);
  if (!entries.length) return null;
  return (
    <>
      <h3>{title}</h3>
      <dl>
        {entries.map(([name, value]) => (
          <div key={name}>
            <dt>{shortText(name)}</dt> <dd>{shortText(value)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Inputs({ replay: { frames, tickRate } }: { readonly replay: Replay }): JSX.Element {
  const [limit, setLimit] = useState(ROWS_PER_PAGE);
  const rows = useMemo(() => {
    const found: [number, string][] = [];
    for (let at = 0; at < frames.length && found.length <= limit; at++) {
      const deeds = describe(frames[at], frames[at - 1]);
      if (deeds.length) found.push([at + 1, shortText(deeds.join('; '))]);
    }
    return found;
  }, [frames, limit]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="inputs" aria-label="Inputs" tabIndex={0}>
      {rows.slice(0, limit).map(([tick, text]) => (
        <p key={tick}>
          <span class="hint">
            {clockText(tick / tickRate)}, tick {tick}
          </span>{' '}
          {text}
        </p>
      ))}
      {!rows.length && <p>None.</p>}
      {rows.length > limit && (
        <button type="button" onClick={() => setLimit(limit + ROWS_PER_PAGE)}>
          More
        </button>
      )}
    </section>
  );
}

/** All that a replay says without being run. */
export function Summary({ replay }: { readonly replay: Replay }): JSX.Element {
  const { game, version, seed, tickRate, options, result } = replay;
  const length = `${clockText(result.tick / tickRate)} (${result.tick} ticks)`;
  return (
    <div class="summary">
      <Facts title="Game" facts={{ game, 'rules version': version, seed, length }} />
      <Facts title="Options" facts={options} />
      <Facts title="Result" facts={{ ...result.state, ...(result.error && { error: result.error }) }} />
      <h3>Inputs</h3>
      <Inputs replay={replay} />
    </div>
  );
}
