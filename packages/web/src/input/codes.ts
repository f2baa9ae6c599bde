type CharactersOf<Text extends string> = Text extends `${infer First}${infer Rest}`
  ? First | CharactersOf<Rest>
  : never;
type Digit = CharactersOf<'0123456789'>;
type Letter = CharactersOf<'ABCDEFGHIJKLMNOPQRSTUVWXYZ'>;
type Direction = 'Left' | 'Right' | 'Up' | 'Down';

/** The values of `KeyboardEvent.code` on a full-size keyboard. */
type KeyCode =
  | `Key${Letter}`
  | `Digit${Digit}`
  | `Arrow${Direction}`
  | `F${Exclude<Digit, '0'> | 10 | 11 | 12}`
  | `Numpad${Digit | 'Add' | 'Subtract' | 'Multiply' | 'Divide' | 'Decimal' | 'Comma' | 'Equal' | 'Enter'}`
  | `${'Shift' | 'Control' | 'Alt' | 'Meta' | 'Bracket'}${'Left' | 'Right'}`
  | `Intl${'Backslash' | 'Ro' | 'Yen'}`
  | ('Space' | 'Enter' | 'Escape' | 'Tab' | 'Backspace' | 'ContextMenu' | 'PrintScreen' | 'Pause')
  | ('Backquote' | 'Minus' | 'Equal' | 'Backslash' | 'Semicolon' | 'Quote' | 'Comma' | 'Period' | 'Slash')
  | ('Insert' | 'Delete' | 'Home' | 'End' | 'PageUp' | 'PageDown' | 'CapsLock' | 'NumLock' | 'ScrollLock');

export type PadCode =
  | `Pad${'A' | 'B' | 'X' | 'Y' | 'LB' | 'RB' | 'LT' | 'RT' | 'Back' | 'Start' | 'L3' | 'R3' | Direction}`
  | `${'Left' | 'Right'}Stick${'X' | 'Y' | Direction}`;

/** Names a key by its place on the keyboard, a mouse button (`Mouse0` is also any finger), a notch of the wheel, or a gamepad's button or stick. */
export type InputCode = KeyCode | `Mouse${0 | 1 | 2}` | `Wheel${'Up' | 'Down'}` | PadCode;
