import { swarm } from '@skitter/game';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { countText } from '../shell/count-text.ts';

interface ControlsProps {
  readonly count: number;
  readonly colliding: boolean;
  readonly isSearching: boolean;
  onCount(count: number): void;
  onRefuse(message: string): void;
  onColliding(colliding: boolean): void;
  onSearch(): void;
}

/** The slider counts in powers of ten. Two digits are as fine as a hand can choose. */
const countAt = (power: number): number => Math.round(Number((10 ** power).toPrecision(2)));

export function Controls({ count, colliding, isSearching, ...on }: ControlsProps): JSX.Element {
  const slider = useRef<HTMLInputElement>(null);
  const field = useRef<HTMLInputElement>(null);
  // Only a new number is written to the inputs, so that what is being typed or dragged stays as it is.
  useLayoutEffect(() => {
    if (!slider.current || !field.current) return;
    field.current.valueAsNumber = count;
    if (countAt(slider.current.valueAsNumber) !== count) slider.current.valueAsNumber = Math.log10(count || 1);
  }, [count]);

  const onTyped = ({ validity, valueAsNumber }: HTMLInputElement): void =>
    validity.valid ? on.onCount(valueAsNumber) : on.onRefuse('Type a whole number from 1 to 1,000,000.');

  return (
    <div class="controls">
      <input
        ref={slider}
        type="range"
        max={Math.log10(swarm.capacity)}
        step={0.05}
        aria-label="Size of the swarm"
        aria-valuetext={`${countText(count)} critters`}
        onInput={({ currentTarget }) => on.onCount(countAt(currentTarget.valueAsNumber))}
      />
      <input
        ref={field}
        type="number"
        required
        min={1}
        max={swarm.capacity}
        aria-label="Number of critters"
        onChange={({ currentTarget }) => onTyped(currentTarget)}
      />
      <label>
        <input
          type="checkbox"
          role="switch"
          aria-checked={colliding}
          checked={colliding}
          onChange={({ currentTarget }) => on.onColliding(currentTarget.checked)}
        />
        Bounce off each other
      </label>
      <button type="button" onClick={on.onSearch}>
        {isSearching ? 'Cancel' : 'Find my limit'}
      </button>
    </div>
  );
}
