import { ITEMS, type Ninedraft, selectedStack } from '@skitter/game/ninedraft';
import { touchControls, type View } from '@skitter/web';
import { render } from 'preact';

const thumbs = touchControls<Ninedraft>({
  stick: { actions: { left: 'left', right: 'right', down: 'dive' } },
  buttons: { jump: 'Jump' },
});

/** A finger has no right button, so a switch says whether it hits or uses. Selecting an item sets the likelier one. */
const fingers: View<Ninedraft> = (app) => {
  const { field, input, signal } = app;
  const holder = field.appendChild(Object.assign(document.createElement('div'), { className: 'finger' }));
  let isUsing = false;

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
    event.stopPropagation();
    const { left, top } = field.getBoundingClientRect();
    input.pointer = { x: event.clientX - left, y: event.clientY - top };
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

  return {
    name: 'fingers',
    dispose: () => holder.remove(),
    draw({ world, events }) {
      const mode = app.driver ? 'replay' : `${world.state.mode}`;
      if (field.dataset.mode !== mode) field.dataset.mode = mode;
      if (!events.some(({ type }) => type === 'slotSelected')) return;
      const stack = selectedStack(world);
      choose(!!stack && !!(ITEMS[stack.item].block || ITEMS[stack.item].food));
    },
  };
};

export const touch = [thumbs, fingers];
