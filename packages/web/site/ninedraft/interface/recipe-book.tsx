import { type BookEntry, ITEMS, type ItemId, type PanelId, recipeBook, type Slots } from '@skitter/game/ninedraft';
import type { JSX } from 'preact';
import { ITEM_PICTURES } from '../art/items.ts';
import { Icon } from './icon.tsx';

interface RecipeBookProps {
  readonly slots: Slots;
  readonly panel: PanelId;
  /** What the current goal asks for. */
  readonly wanted?: ItemId;
  onChoose(entry: BookEntry): void;
}

/** A recipe's ingredients in words. */
export function needs({ rows, fits }: BookEntry): string {
  const items = rows.flat().filter((item) => item !== null);
  const amounts = [...new Set(items)].map(
    (item) => `${items.filter((each) => each === item).length} ${ITEMS[item].name.toLowerCase()}`,
  );
  return amounts.join(', ') + (fits ? '' : ', on a table');
}

/** Every recipe with its pattern, the goal's and those that can be made now first. */
export function RecipeBook({ slots, panel, wanted, onChoose }: RecipeBookProps): JSX.Element {
  const rank = ({ output, canMake, fits }: BookEntry): number => +fits + +canMake + (fits && output === wanted ? 2 : 0);
  const entries = recipeBook(slots, panel).sort((a, b) => rank(b) - rank(a));
  return (
    <section class="book" aria-label="Recipe book">
      <h3>Recipes</h3>
      <div data-scrolls>
        {entries.map((entry) => (
          <button key={entry.output} type="button" aria-disabled={!entry.canMake} onClick={() => onChoose(entry)}>
            <Icon drawing={ITEM_PICTURES[entry.output]} pixels={36} />
            <span>
              <b>{ITEMS[entry.output].name}</b> {needs(entry)}
            </span>
            <span class="pattern" style={{ '--columns': entry.rows[0].length }}>
              {entry.rows
                .flat()
                .map((item, at) =>
                  item ? <Icon key={at} drawing={ITEM_PICTURES[item]} pixels={15} /> : <i key={at} />,
                )}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
