import { BLOCKS, ITEMS, type ItemId, type Ninedraft, selectedStack, targetOf } from '@skitter/game/ninedraft';
import { touchControls, type View } from '@skitter/web';
import { render } from 'preact';

const thumbs = touchControls<Ninedraft>({
  stick: { actions: { left: 'left', right: 'right', down: 'dive' } },
  buttons: { jump: 'Jump' },
});

const canBeUsed = (item?: ItemId): boolean => !!item && !!(ITEMS[item].block || ITEMS[item].food);

/**
 * A finger has no right button, so a switch says whether it hits or uses. A new item in hand sets the likelier one, and
 * a finger hits wherever there is nothing to use.
 */
const fingers: View<Ninedraft> = (app) => {
  const { field, input, signal } = app;
  const holder = field.appendChild(Object.assign(document.createElement('div'), { className: 'finger' }));
  const { world } = app.simulation;
  let isUsing = false;
  let lastItem: ItemId | undefined;

  const choose = (wanted: boolean): void => {
    isUsing = wanted;
    render(
      ['Hit', 'Use'].map((label, at) => (
        <button
          key={label}
          type="button"
          aria-pressed={isUsing === !!at}
          onPointerDown={() => choose(!!at)}
          onClick={() => choose(!!at)}
        >
          {label}
        </button>
      )),
      holder,
    );
  };
  choose(false);

  // This listens on the way down, to get in before the field makes a left click of the finger.
  const press = (event: PointerEvent): void => {
    if (event.pointerType !== 'touch' || event.target !== field || !isUsing) return;
    const { left, top } = field.getBoundingClientRect();
    const pointer = { x: event.clientX - left, y: event.clientY - top };
    const target = targetOf(world, app.toWorld(pointer));
    if (!canBeUsed(selectedStack(world)?.item) && !(target && BLOCKS[target.block].opens)) return;
    event.stopPropagation();
    input.pointer = pointer;
    input.hold('use', true, event.pointerId);
    input.click({ ...app.toWorld(input.pointer), button: 2 });
  };
  const lift = ({ pointerType, pointerId }: PointerEvent): void => {
    if (pointerType !== 'touch') return;
    input.hold('use', false, pointerId);
    input.pointer = null;
  };
  addEventListener('pointerdown', press, { signal, capture: true });
  for (const type of ['pointerup', 'pointercancel'] as const)
    field.addEventListener(type, (event) => event.target === field && lift(event), { signal });
  // A tap ends in a click on whatever is there by then, which may be a recipe of the table that the tap opened.
  const preventClick = (event: Event): unknown => event.target === field && event.cancelable && event.preventDefault();
  field.addEventListener('touchend', preventClick, { signal });

  return {
    name: 'fingers',
    dispose: () => holder.remove(),
    draw({ events }) {
      const mode = app.status === 'replaying' ? 'replay' : `${world.state.mode}`;
      if (field.dataset.mode !== mode) field.dataset.mode = mode;
      const item = selectedStack(world)?.item;
      // Placing the last table leaves the hand empty, and the next tap is still meant to open it.
      if ((item && item !== lastItem) || events.some(({ type }) => type === 'slotSelected')) choose(canBeUsed(item));
      lastItem = item;
    },
  };
};

export const touch = [thumbs, fingers];
