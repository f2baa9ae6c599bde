import { MAX_RANK, PICKS, type Stampede, UPGRADES, type Upgrade } from '@skitter/game/stampede';
import { type App, followArrows } from '@skitter/web';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { upgradeIcons } from './art.ts';

const WORDS: Record<Upgrade, readonly [name: string, effect: string]> = {
  nozzle: ['Nozzle', 'Adds a jet of spray'],
  pump: ['Pump', 'Spray more often'],
  hose: ['Hose', 'Big drops go through bugs'],
  soap: ['Soap', 'Everything hits harder'],
  net: ['Net', 'Adds a circling net'],
  sparks: ['Sparks', 'They leap from bug to bug'],
  bomb: ['Bomb', 'Blasts a hole in the crowd'],
  gust: ['Gust', 'Blows the bugs back'],
  magnet: ['Magnet', 'Butterflies come from afar'],
  boots: ['Boots', 'Run faster, and bites hurt less'],
};

/** The upgrades on offer, as buttons. Where play waits for the choice, they take the focus and the arrow keys. */
export function Offer({ app }: { readonly app: App<Stampede> }): JSX.Element {
  const { offer, ranks, mode } = app.simulation.world.state;
  const isWaiting = mode === 'choosing';
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isWaiting) list.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [isWaiting, offer.join()]);
  const choose = (slot: number): void => {
    app.input.press(PICKS[slot]);
    app.field.focus({ preventScroll: true });
  };
  return (
    <div
      class={`offer ${isWaiting ? '' : 'passing'}`}
      role="toolbar"
      aria-label="Upgrades"
      ref={list}
      onKeyDown={followArrows}
    >
      {offer.map((upgrade, slot) => (
        <button key={upgrade} type="button" onClick={() => choose(slot)}>
          <img src={upgradeIcons[upgrade]} alt="" />
          <b>
            <kbd>{slot + 1}</kbd> {WORDS[upgrade][0]}
          </b>
          <span>{WORDS[upgrade][1]}</span>
          <i>{ranks[upgrade] ? `${ranks[upgrade] + 1} of ${MAX_RANK}` : 'New'}</i>
        </button>
      ))}
    </div>
  );
}

/** The upgrades that a run has chosen, each with its rank. */
export function Chosen({ ranks }: Pick<Stampede['state'], 'ranks'>): JSX.Element {
  return (
    <p class="chosen">
      {UPGRADES.filter((upgrade) => ranks[upgrade] > 0).map((upgrade) => (
        <span key={upgrade} title={WORDS[upgrade][0]}>
          <img src={upgradeIcons[upgrade]} alt={WORDS[upgrade][0]} />
          <b>{ranks[upgrade]}</b>
        </span>
      ))}
    </p>
  );
}
