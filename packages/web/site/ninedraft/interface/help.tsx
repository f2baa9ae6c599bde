const ROWS = [
  ['Walk', 'A D', 'Stick', 'Left stick'],
  ['Jump, even in the air', 'Space', 'Jump', 'A'],
  ['Dive', 'S', 'Stick down', 'Down'],
  ['Mine, attack, shoot', 'Left click', 'Hit, then hold', 'RT; right stick aims'],
  ['Place, eat, use', 'Right click', 'Use, then tap', 'LT'],
  ['Select an item', '1 to 0, wheel', 'Hotbar', 'LB RB; B for none'],
  ['Pack and crafting', 'E', 'Pack', 'Y'],
  ['Move half, put one', 'Right click', 'Half, One', 'X'],
  ['Menu, pause', 'File, P', 'File', 'Start, Back'],
];

/** The title screen's short version, for the device at hand. */
export const basics = (
  <>
    <p>Mine, craft and smelt your way to a diamond pickaxe.</p>
    <ul class="with-keys">
      <li>
        <kbd>A</kbd> <kbd>D</kbd> walk. <kbd>Space</kbd> jumps, even in the air.
      </li>
      <li>
        Hold <b>left click</b> to mine. <b>Right click</b> places and uses.
      </li>
      <li>
        <kbd>1</kbd> to <kbd>0</kbd> select an item. <kbd>E</kbd> opens your pack to craft.
      </li>
    </ul>
    <ul class="with-touch">
      <li>
        The stick walks. <b>Jump</b> works in the air too.
      </li>
      <li>
        With <b>Hit</b>, hold a block to mine it. With <b>Use</b>, tap to place, eat or open.
      </li>
      <li>
        Open your <b>Pack</b> to craft.
      </li>
    </ul>
  </>
);

export const help = (
  <>
    <p>Follow the goal at the top. Mining makes you hungry, hives hold bees, and your world saves itself.</p>
    <table class="controls">
      <thead>
        <tr>
          {['To', 'Keys and mouse', 'Touch', 'Gamepad'].map((device) => (
            <th key={device}>{device}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map(([action, ...ways]) => (
          <tr key={action}>
            <th>{action}</th>
            {ways.map((way, at) => (
              <td key={at}>{way}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </>
);
