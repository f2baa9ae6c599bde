import { type Amount, HOTBAR_SLOTS, type Ninedraft, PACK_SLOTS, type Slots } from '@skitter/game/ninedraft';
import type { Controls } from '@skitter/web';
import { useState } from 'preact/hooks';

export type Grip = Amount | 'swap';

/** Moving things between slots. A picked stack stays in its slot until it is put down, so closing loses nothing. */
export interface Hand {
  /** The slot that is picked. */
  readonly from: number | undefined;
  readonly grip: Grip;
  setGrip(grip: Grip): void;
  /** Picks a slot, or puts what is picked there. The other button picks half, and puts one. */
  touch(slot: number, isOtherButton?: boolean): void;
  drag(from: number, to: number): void;
  /** Sends a stack between the hotbar and the inventory. */
  shunt(slot: number): void;
  toss(): void;
  release(): void;
}

export function useHand(slots: Slots, { send }: Controls<Ninedraft>): Hand {
  const [grip, setGrip] = useState<Grip>('all');
  const [picked, setPicked] = useState<{ slot: number; isHalf: boolean } | null>(null);
  const from = picked && slots[picked.slot] ? picked.slot : undefined;
  const release = (): void => setPicked(null);
  const put = (from: number, to: number, amount: Grip): void => {
    send(amount === 'swap' ? { type: 'swap', from, to } : { type: 'move', from, to, amount });
    // Laying out a pattern takes one after another.
    setPicked(amount === 'one' && (slots[from]?.count ?? 0) > 1 ? { slot: from, isHalf: false } : null);
  };
  return {
    from,
    grip,
    setGrip,
    release,
    touch(slot, isOtherButton = false) {
      if (from === undefined) setPicked(slots[slot] && { slot, isHalf: isOtherButton });
      else if (from === slot) release();
      else put(from, slot, isOtherButton ? 'one' : picked?.isHalf ? 'half' : grip);
    },
    drag: (from, to) => put(from, to, grip),
    shunt(slot) {
      const [first, end] = slot < HOTBAR_SLOTS ? [HOTBAR_SLOTS, PACK_SLOTS] : [0, HOTBAR_SLOTS];
      const to = slots.findIndex((stack, at) => at >= first && at < end && !stack);
      put(slot, to, 'all');
    },
    toss() {
      if (from !== undefined) send({ type: 'toss', slot: from });
      release();
    },
  };
}
