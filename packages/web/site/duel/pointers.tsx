import type { Point } from '@skitter/engine';
import { type App, animateElement, type View } from '@skitter/web';
import type { JSX } from 'preact';
import { cast, TOOL } from '../critters/art.ts';
import star from '../shell/art/star.svg';
import { panel } from '../shell/panel.ts';
import { type Duel, type Duellist, duellistsOf, isInRound } from './duellists.ts';

const SWING_MS = 200;
/** A name goes on the other side of its pointer within this many CSS pixels of the field's right edge or top. */
const TAG_ROOM = { x: 130, y: 70 };

/** The place is in CSS pixels of the field. */
interface Hand extends Duellist, Point {}

/** The others' pointers. The page's own is the library's `cursor`, which does not wait for a tick; here it gets only its stun. */
function handsOf(app: App<Duel>): Hand[] {
  const { world } = app.simulation;
  if (!isInRound(world)) return [];
  return duellistsOf(app).flatMap((duellist) => {
    const { pointer } = world.inputs[duellist.player];
    return pointer && (duellist.isStunned || !duellist.isMe) ? { ...duellist, ...app.toField(pointer) } : [];
  });
}

function Pointer({ hand, app }: { readonly hand: Hand; readonly app: App<Duel> }): JSX.Element {
  const { player, name, isMe, isStunned, tool, x, y } = hand;
  const sides = `${x > app.size.width - TAG_ROOM.x ? 'leftward' : ''} ${y < TAG_ROOM.y ? 'downward' : ''}`;
  const style = {
    translate: `${x}px ${y}px`,
    '--tool-width': `${TOOL.width * app.scale()}px`,
    '--hotspot': `${TOOL.hotspot.x * -100}%, ${TOOL.hotspot.y * -100}%`,
  };
  return (
    <div class={`hand seat-${player} ${sides} ${isStunned ? 'stunned' : ''}`} style={style}>
      {!isMe && <img class="tool" src={cast[tool].toolArt} alt="" />}
      {isStunned && (
        <span class="dizzy">
          <img src={star} alt="" />
          <img src={star} alt="" />
          <img src={star} alt="" />
        </span>
      )}
      <bdi class="tag">{isMe ? 'Stunned!' : name}</bdi>
    </div>
  );
}

/** The view of each rival's tool, name and stun, where they are pointing. */
export const pointers: View<Duel> = async (app) => {
  const layer = app.field.appendChild(Object.assign(document.createElement('div'), { className: 'hands' }));
  const show = (hands: Hand[]): JSX.Element[] =>
    hands.map((hand) => <Pointer key={hand.player} hand={hand} app={app} />);
  const parts = await panel<Duel, Hand[]>(layer, () => handsOf(app), show)(app);
  return {
    ...parts,
    name: 'pointers',
    draw(frame) {
      parts.draw?.(frame);
      for (const event of frame.events) {
        const tool = event.type === 'toolUsed' && layer.querySelector(`.seat-${event.player} .tool`);
        if (tool) animateElement(tool, TOOL.swing, SWING_MS);
      }
    },
  };
};
