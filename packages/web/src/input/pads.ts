/** The standard layout's buttons and axes, in the order of their indexes. */
const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right'.split(' ');
const STICKS = ['LeftStick', 'RightStick'];
/** A worn stick rests anywhere inside this. */
const DEAD_ZONE = 0.2;
/** A stick counts as a direction button beyond this. */
const PRESS_ZONE = 0.5;

function readPad({ buttons, axes }: Gamepad): [string, number][] {
  const readings = BUTTONS.map((name, at): [string, number] => [`Pad${name}`, +!!buttons[at]?.pressed]);
  for (const [at, stick] of STICKS.entries()) {
    const [x = 0, y = 0] = axes.slice(at * 2);
    const length = Math.hypot(x, y);
    const gain = length > DEAD_ZONE ? (length - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
    readings.push([`${stick}X`, x * gain], [`${stick}Y`, y * gain]);
    for (const [way, lean] of Object.entries({ Left: -x, Right: x, Up: -y, Down: y }))
      readings.push([stick + way, +(lean > PRESS_ZONE)]);
  }
  return readings;
}

function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // An embedding page can forbid gamepads, and an insecure one may not have them.
    return [];
  }
}

/** The buttons and sticks that are not at rest, by the names that bindings use. For menus and aiming, which rules never see. */
export function readPads(): Map<string, number> {
  const readings = connectedPads().flatMap((pad) => (pad?.connected ? readPad(pad) : []));
  return new Map(readings.filter(([, value]) => value));
}
