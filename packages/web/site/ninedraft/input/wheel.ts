import type { Ninedraft } from '@skitter/game/ninedraft';
import type { View } from '@skitter/web';

/** A trackpad sends a stream of small turns, which count once in this time. */
const NOTCH_MS = 90;

/** The mouse wheel steps through the hotbar. */
export const wheel: View<Ninedraft> = ({ field, input, signal }) => {
  let lastMs = 0;
  const turn = ({ deltaY, ctrlKey, timeStamp }: WheelEvent): void => {
    if (ctrlKey || !deltaY || timeStamp - lastMs < NOTCH_MS) return;
    lastMs = timeStamp;
    input.press(deltaY > 0 ? 'nextSlot' : 'previousSlot');
  };
  field.addEventListener('wheel', turn, { signal, passive: true });
  return {};
};
