import type { InputFrame, PlayerFrame } from '@skitter/engine';
import type { Replay } from '@skitter/engine/replay';
import { clockText } from '@skitter/web';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';

const ROWS_PER_PAGE = 200;
const MAX_FACTS = 50;
const MAX_CHARACTERS = 200;

function shortText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const text = typeof value === 'object' ? JSON.stringify(value) : `${value}`;
  return text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS)}…` : text;
}

/** Turns `bestRound` into `best round`. */
const inWords = (name: string): string => name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** What a player did on a tick, apart from moving the pointer. */
function describePlayer(
  { pressed = [], released = [], clicks = [], commands = [], axes }: PlayerFrame,
  before?: PlayerFrame,
): string[] {
  const moved = Object.keys({ ...before?.axes, ...axes }).filter((name) => axes?.[name] !== before?.axes?.[name]);
  return [
    ...pressed.map((action) => `press ${action}`),
    ...released.map((action) => `release ${action}`),
    ...moved.map((name) => `${name} ${Number((axes?.[name] ?? 0).toFixed(2))}`),
    ...clicks.map(({ x, y }) => `click at ${x}, ${y}`),
    ...commands.map(({ type, ...data }) => `${String(type)} ${shortText(data)}`),
  ];
}

function describe(frame: InputFrame, before?: InputFrame): string[] {
  if (!frame.players) return describePlayer(frame, before);
  return frame.players.flatMap((part = {}, seat) => {
    const last = before?.players?.[seat];
    const arrivals = [...(part.left ? ['leave'] : []), ...(part.joined && !last?.joined ? ['join'] : [])];
    return [...arrivals, ...describePlayer(part, last)].map((deed) => `player ${seat + 1}: ${deed}`);
  });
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
            <dt>{shortText(inWords(name))}</dt> <dd>{shortText(value)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

interface SummaryProps {
  readonly replay: Replay;
  /** How the game ended, as a sentence. */
  readonly outcome?: string;
  /** The part of the replay that the player's bar covers. Times are given on its clock. Default: all of it. */
  readonly shown?: { readonly startTick: number; readonly endTick: number };
}

function Inputs({ replay: { frames, tickRate }, shown }: SummaryProps): JSX.Element {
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
    <section class="inputs" aria-label="Inputs" tabIndex={0} data-scrolls>
      {rows.slice(0, limit).map(([tick, text]) => (
        <p key={tick}>
          <span class="hint">{clockText(Math.max(0, tick - (shown?.startTick ?? 0)) / tickRate)}</span> {text}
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

/** All that a replay says without being run. The stored result stands in where the game cannot put it into words. */
export function Summary({ replay, outcome, shown }: SummaryProps): JSX.Element {
  const { game, version, seed, tickRate, options, result } = replay;
  const length = clockText((shown ? shown.endTick - shown.startTick : result.tick) / tickRate);
  return (
    <div class="summary">
      {outcome && <p class="outcome">{outcome}</p>}
      <Facts title="Game" facts={{ game, 'rules version': version, seed, length }} />
      <Facts title="Options" facts={options} />
      <Facts title="Result" facts={{ ...(!outcome && result.state), ...(result.error && { error: result.error }) }} />
      <h3>Inputs</h3>
      <Inputs replay={replay} shown={shown} />
    </div>
  );
}
