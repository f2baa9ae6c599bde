/**
 * Gives the page stand-in gamepads, which browsers cannot emulate: `plug(index, changes)` adds one to `pads`, and
 * `push(index, ...buttons)` holds exactly those buttons. Each pad notes its rumbles in `effects`.
 */
export function fakePads() {
  const names = 'A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right'.split(' ');
  window.pads = [null, null, null, null];
  navigator.getGamepads = () => pads;
  window.push = (index, ...down) => (pads[index].buttons = names.map((name) => ({ pressed: down.includes(name) })));
  window.plug = (index, changes) => {
    const effects = [];
    const vibrationActuator = { playEffect: async (_, effect) => effects.push(effect) };
    const pad = { index, id: 'Pad', connected: true, mapping: 'standard', axes: [0, 0, 0, 0], vibrationActuator };
    pads[index] = { ...pad, effects, ...changes };
    push(index);
  };
}
