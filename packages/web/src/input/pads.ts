/** The standard layout's buttons and sticks, in the order of their indexes. */
const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right'.split(' ');
const STICKS = ['LeftStick', 'RightStick'];
/** A worn stick rests anywhere inside this. */
const DEAD_ZONE = 0.2;
/** A stick counts as a direction button beyond this. */
const PRESS_ZONE = 0.5;
const FACE_BUTTONS = 4;

/** The buttons and sticks that are not at rest, by the names that bindings use. */
export type PadReading = Map<string, number>;

/** The controls of pads with an unknown layout that have been seen at rest. */
const seenAtRest = new Set<string>();

/**
 * The pad's buttons and axes, less those that cannot be trusted. On a pad with an unknown layout, a trigger or a switch
 * can rest at full travel. So it has no right stick, and all but its face buttons count only once seen at rest.
 */
function trustedControls({ id, index, mapping = 'standard', buttons, axes }: Gamepad): [number[], readonly number[]] {
  const presses = buttons.map((button) => +!!button?.pressed);
  if (mapping === 'standard') return [presses, axes];
  const onceRested = (value: number, control: string): number => {
    const key = `${index} ${id} ${control}`;
    if (Math.abs(value) < DEAD_ZONE) seenAtRest.add(key);
    return seenAtRest.has(key) ? value : 0;
  };
  return [
    presses.map((value, at) => (at < FACE_BUTTONS ? value : onceRested(value, `button ${at}`))),
    axes.slice(0, 2).map((value, at) => onceRested(value, `axis ${at}`)),
  ];
}

export function readPad(pad: Gamepad): PadReading {
  const [buttons, axes] = trustedControls(pad);
  const values = BUTTONS.map((name, at): [string, number] => [`Pad${name}`, buttons[at]]);
  for (const [at, stick] of STICKS.entries()) {
    const [x = 0, y = 0] = axes.slice(at * 2);
    const length = Math.hypot(x, y);
    // Stretches the travel outside the dead zone to run from 0 to 1.
    const gain = length > DEAD_ZONE ? (length - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
    values.push([`${stick}X`, x * gain], [`${stick}Y`, y * gain]);
    for (const [way, lean] of Object.entries({ Left: -x, Right: x, Up: -y, Down: y }))
      values.push([stick + way, +(lean > PRESS_ZONE)]);
  }
  return new Map(values.filter(([, value]) => value));
}

/** The pads that are plugged in, by the browser's index. */
export function connectedPads(): Map<number, Gamepad> {
  try {
    return new Map([...navigator.getGamepads()].flatMap((pad, index) => (pad?.connected ? [[index, pad]] : [])));
  } catch {
    // An embedding page can forbid gamepads, and an insecure one may not have them.
    return new Map();
  }
}

/**
 * The buttons and sticks of all pads that are not at rest, by the names that bindings use. It is for aiming and for
 * interfaces of your own: rules never see it.
 *
 * @example
 * const lean = readPads().get('RightStickX') ?? 0;
 */
export const readPads = (): Map<string, number> =>
  new Map([...connectedPads().values()].flatMap((pad) => [...readPad(pad)]));

/** Whether a code names a stick's axis, and so is never pressed. */
export const isStickAxis = (code: string): boolean => /Stick[XY]/.test(code);

/** A press of a pad's button on its way to the game's bindings, or to a menu. */
export type PadPress = { readonly code: string } & (
  | { readonly to: 'game'; readonly pad: number }
  | { readonly to: 'menu' }
);

/**
 * Browsers have no event for a pad's button, so this sends one, `skitterpad`. Sound unlocks on it, and a listener can
 * cancel it as it would a key. Gives false if one did.
 */
export const announcePress = (field: Element, detail: PadPress): boolean =>
  field.dispatchEvent(new CustomEvent('skitterpad', { detail, bubbles: true, composed: true, cancelable: true }));
