import {
  type BookEntry,
  currentGoal,
  HOTBAR_SLOTS,
  ITEMS,
  make,
  type Ninedraft,
  PACK_SLOTS,
  PANELS,
  type PanelId,
  preview,
  type Slots,
} from '@skitter/game/ninedraft';
import { type App, followArrows } from '@skitter/web';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ICONS } from '../art/items.ts';
import { Carried } from './carried.tsx';
import { type Grip, useHand } from './hand.ts';
import { Icon } from './icon.tsx';
import { needs, RecipeBook } from './recipe-book.tsx';
import { describe, StackPicture } from './stack.tsx';

const GRIPS: readonly (readonly [Grip, string])[] = [
  ['all', 'Stack'],
  ['half', 'Half'],
  ['one', 'One'],
  ['swap', 'Swap'],
];

function slotName(slot: number, panel: PanelId): string {
  if (slot < HOTBAR_SLOTS) return `Hotbar ${slot + 1}`;
  if (slot < PACK_SLOTS) return `Inventory ${slot - HOTBAR_SLOTS + 1}`;
  return panel === 'furnace' ? ['Item', 'Fuel'][slot - PACK_SLOTS] : `Input ${slot - PACK_SLOTS + 1}`;
}

/** Why the recipe that was chosen is not laid out. */
function whyNot(entry: BookEntry, slots: Slots): string {
  const hasRoom = slots.slice(0, PACK_SLOTS).includes(null);
  return hasRoom || !entry.fits ? `Needs ${needs(entry)}` : `Needs ${needs(entry)}, and room`;
}

interface WorkbenchProps {
  readonly app: App<Ninedraft>;
  readonly panel: PanelId;
  readonly slots: Slots;
}

/** The pack, a crafting table or a furnace. It only sends commands, and shows what the rules made of them. */
export function Workbench({ app, panel, slots }: WorkbenchProps): JSX.Element {
  const { send } = app.input;
  const { name, columns } = PANELS[panel];
  const hand = useHand(slots, app.input);
  const card = useRef<HTMLElement>(null);
  // It is fixed while the panel is open, so that reaching a goal does not move the recipes under the pointer.
  const [wanted] = useState(currentGoal(app.simulation.world)?.make);
  const output = preview(slots, panel);
  const [refused, setRefused] = useState<{ entry: BookEntry; slots: Slots }>();
  const [dragged, setDragged] = useState<number>();
  /** The right click that opens a table ends over the panel, and must not pick up what lies there. */
  const hasBeenPressed = useRef(false);
  const isFull = !!output && !make(slots, panel);
  const problem = refused?.slots === slots ? whyNot(refused.entry, slots) : isFull && 'Your pack is full';
  const carried = slots[dragged ?? -1] ?? slots[hand.from ?? -1];
  const isFurnace = panel === 'furnace';
  const verb = isFurnace ? 'Smelt' : 'Craft';

  useLayoutEffect(() => {
    card.current?.querySelector<HTMLElement>('.book button')?.focus({ preventScroll: true });
    const onKey = ({ key }: KeyboardEvent): unknown => key === 'Escape' && app.running && send({ type: 'close' });
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      app.field.focus({ preventScroll: true });
    };
  }, []);

  // A slot captures the pointer, so a drag ends on the slot where it began, and so does the click that follows.
  const clicked = (slot: number, { clientX, clientY, detail, shiftKey }: MouseEvent): void => {
    if (detail && slotAt(clientX, clientY) !== slot) return;
    if (shiftKey) hand.shunt(slot);
    else hand.touch(slot);
  };
  const dropped = (slot: number, { clientX, clientY, button }: PointerEvent): void => {
    const to = slotAt(clientX, clientY);
    if (button === 0 && slots[slot] && to >= 0 && to !== slot) hand.drag(slot, to);
  };
  const range = (first: number, end: number): JSX.Element[] =>
    slots.slice(first, end).map((stack, at) => {
      const slot = first + at;
      return (
        <button
          key={slot}
          type="button"
          class="slot"
          data-slot={slot}
          data-hint={isFurnace && slot >= PACK_SLOTS && !stack ? slotName(slot, panel) : undefined}
          aria-label={`${slotName(slot, panel)}: ${describe(stack)}`}
          aria-pressed={slot === hand.from}
          title={stack ? describe(stack) : undefined}
          onPointerDown={({ currentTarget, pointerId, button }) => {
            currentTarget.setPointerCapture(pointerId);
            hasBeenPressed.current = true;
            if (button === 0) setDragged(slot);
          }}
          onLostPointerCapture={() => setDragged(undefined)}
          onPointerUp={(event) => dropped(slot, event)}
          onClick={(event) => clicked(slot, event)}
          onContextMenu={({ button }) => (button !== 2 || hasBeenPressed.current) && hand.touch(slot, true)}
        >
          <StackPicture stack={stack} />
        </button>
      );
    });
  const produce = (all: boolean): void => {
    hand.release();
    send({ type: isFurnace ? 'smelt' : 'craft', all });
  };

  return (
    <section
      class="workbench"
      aria-label={name}
      ref={card}
      onKeyDown={followArrows}
      onContextMenu={(event) => event.preventDefault()}
    >
      <h2>{name}</h2>
      <button type="button" class="close" onClick={() => send({ type: 'close' })}>
        Close
      </button>
      <div class="making">
        <div class="slots" style={{ '--columns': columns }}>
          {range(PACK_SLOTS, PACK_SLOTS + 1)}
          {isFurnace && (
            <Icon class={output ? 'fire' : 'fire out'} drawing={ICONS.flame} label={output ? 'Lit' : 'Unlit'} />
          )}
          {range(PACK_SLOTS + 1, slots.length)}
        </div>
        <span class="arrow" />
        <button
          type="button"
          class="slot output"
          aria-label={`Output: ${describe(output)}`}
          aria-disabled={!output || isFull}
          onClick={({ shiftKey }) => produce(shiftKey)}
        >
          <StackPicture stack={output} />
        </button>
        <div class="make">
          <p class={problem ? 'problem' : ''} aria-live="polite">
            {problem || (output ? ITEMS[output.item].name : 'Pick a recipe, or lay one out')}
          </p>
          <button type="button" aria-disabled={!output || isFull} onClick={() => produce(false)}>
            {verb}
          </button>
          <button type="button" aria-disabled={!output || isFull} onClick={() => produce(true)}>
            {verb} all
          </button>
        </div>
      </div>
      <fieldset class="grips" aria-label="How much to move">
        <span>Move</span>
        {GRIPS.map(([grip, label]) => (
          <button key={grip} type="button" aria-pressed={grip === hand.grip} onClick={() => hand.setGrip(grip)}>
            {label}
          </button>
        ))}
        <button type="button" aria-disabled={hand.from === undefined} onClick={hand.toss}>
          Throw
        </button>
      </fieldset>
      <div class="slots inventory">{range(HOTBAR_SLOTS, PACK_SLOTS)}</div>
      <div class="slots hotbar">{range(0, HOTBAR_SLOTS)}</div>
      <RecipeBook
        slots={slots}
        panel={panel}
        wanted={wanted}
        onChoose={(entry) => {
          hand.release();
          setRefused(entry.canMake ? undefined : { entry, slots });
          // Choosing it again lays out as many as the pack allows.
          send({ type: 'fill', recipe: entry.output, all: entry.output === output?.item });
        }}
      />
      {carried && <Carried stack={carried} />}
    </section>
  );
}

/** The slot at a point of the window, or NaN. */
const slotAt = (x: number, y: number): number =>
  Number(document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-slot]')?.dataset.slot);
