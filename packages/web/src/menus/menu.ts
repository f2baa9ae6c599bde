import type { AnyTypes, Command, Types, World } from '@skitter/engine';
import type { App, View } from '../app/app.ts';
import { notifyIfFails } from '../dom/notify.ts';
import { type Place, stackAt } from '../dom/places.ts';
import type { Collector } from '../input/controls.ts';
import { isForGame } from '../input/key-target.ts';
import { connectedPads, type PadReading, readPad } from '../input/pads.ts';
import { type ChoiceList, type ChoiceText, createChoiceList, reveal, select, showChoices } from './choice-list.ts';
import { focusedIn } from './focus.ts';
import { alreadyHeld, directionOf, type HeldButtons, keepFromGame, takePresses } from './pad-presses.ts';

/** What choosing does: any of these. */
export interface Outcome<T extends Types = AnyTypes> {
  readonly action?: T['action'];
  readonly command?: Command<T>;
  /** For what is not input, such as a restart. If it fails, the player is told. */
  onChoose?(app: App<T>): unknown;
}

export type Choice<T extends Types = AnyTypes> = ChoiceText & Outcome<T>;

export interface MenuOptions<T extends Types> {
  /** The choices, or a function that gives those of the moment. The menu hides while there are none. */
  readonly choices: readonly Choice<T>[] | ((world: World<T>, app: App<T>) => readonly Choice<T>[]);
  /** Whether it shows. Default: always. */
  when?(world: World<T>, app: App<T>): boolean;
  readonly title?: string | ((world: World<T>) => string);
  /** What Escape and the pad's B do. */
  readonly back?: Outcome<T>;
  /** Default `middle`. */
  readonly at?: Place;
  /** Which of the `localPlayers` it belongs to. It sends that player's input, and ignores the others' keys and pads. */
  readonly player?: number;
  readonly className?: string;
}

interface Menu {
  readonly app: App;
  readonly options: MenuOptions<AnyTypes>;
  readonly list: ChoiceList;
  /** Empty while the menu is hidden. */
  choices: readonly Choice[];
  /** The keys that went down while it was open. Only these repeat. */
  readonly freshKeys: Set<string>;
  heldButtons: HeldButtons;
}

/** How far a key, or a direction of the pad, moves the selection. */
const STEPS: Record<string, number> = { Up: -1, Left: -1, KeyW: -1, KeyA: -1, Down: 1, Right: 1, KeyS: 1, KeyD: 1 };

const isOpen = ({ choices, list }: Menu): boolean => choices.length > 0 && !list.root.inert;

function carryOut({ app, options: { player } }: Menu, { action, command, onChoose }: Outcome): void {
  notifyIfFails(() => {
    const input = player === undefined ? app.input : app.input.player(player);
    if (action) input.press(action);
    if (command) input.send(command);
    return onChoose?.(app);
  });
}

function choose(menu: Menu, index: number): void {
  const choice = menu.choices[index];
  if (choice && !choice.disabled) carryOut(menu, choice);
}

/** What a key or a pad's button does in the menu, if anything. */
function responseTo(menu: Menu, code: string): (() => void) | undefined {
  const { list, choices, options } = menu;
  const step = STEPS[directionOf(code) ?? code.replace('Arrow', '')];
  const digit = +(/^Digit([1-9])$/.exec(code)?.[1] ?? Infinity);
  const { back } = options;
  if (step) return () => reveal(list, (list.selected + step + choices.length) % choices.length, true);
  if (/^(Enter|NumpadEnter|Space|PadA)$/.test(code)) return () => choose(menu, list.selected);
  if (digit <= choices.length) return () => choose(menu, digit - 1);
  if (back && /^(Escape|PadB)$/.test(code)) return () => carryOut(menu, back);
}

/** Whether a key is this menu's: its player's own, or else not meant for another menu, a control or the page. */
function ownsKey({ app: { field, input }, list, options: { player } }: Menu, event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  const focusedMenu = focusedIn(field)?.closest('.skitter-menu');
  if (!focusedMenu && !isForGame(event, field, field)) return false;
  const owner = player === undefined ? undefined : (input as Collector).ownerOf?.(event.code);
  return owner === undefined ? (focusedMenu ?? list.root) === list.root : owner === player;
}

function onKey(menu: Menu, event: KeyboardEvent): void {
  const respond = isOpen(menu) && ownsKey(menu, event) && responseTo(menu, event.code);
  if (!respond) return;
  event.preventDefault();
  if (!event.repeat && event.code.replace('Arrow', '') in STEPS) menu.freshKeys.add(event.code);
  if (!event.repeat || menu.freshKeys.has(event.code)) respond();
}

/** A menu without a player takes every pad, as does any menu where all devices are one player's. */
function ownsPad({ app, options: { player } }: Menu, index: number): boolean {
  if (player === undefined || app.status === 'online') return true;
  return app.input.player(player) === app.input || app.input.pads[player] === index;
}

/** A menu can only be looked at in a replay, and online if it is another player's. */
const isReadOnly = ({ app: { status, input }, options: { player } }: Menu): boolean =>
  status === 'replaying' || (status === 'online' && player !== undefined && player !== input.onlinePlayer);

const readOwnPads = (menu: Menu): PadReading =>
  new Map([...connectedPads()].flatMap(([index, pad]) => (ownsPad(menu, index) ? [...readPad(pad)] : [])));

function listen(menu: Menu, signal: AbortSignal): void {
  const { list } = menu;
  const indexOf = ({ target }: Event): number => list.buttons.indexOf(target as HTMLButtonElement);
  list.root.addEventListener('click', (event) => choose(menu, indexOf(event)));
  for (const type of ['pointermove', 'focusin'])
    list.root.addEventListener(type, (event) => indexOf(event) < 0 || select(list, indexOf(event)));
  // Capturing comes before the game's own listener, which leaves a prevented key alone.
  document.addEventListener('keydown', (event) => onKey(menu, event), { signal, capture: true });
}

/** Shows new choices, and moves the focus into a menu that opens and back to the game from one that closes. */
function update(menu: Menu, title: string, wasOpen: boolean): void {
  const { app, list, choices } = menu;
  const hadFocus = !!focusedIn(list.root);
  showChoices(list, title, choices);
  if (!isOpen(menu)) {
    if (hadFocus) app.field.focus({ preventScroll: true });
  } else if (wasOpen) {
    if (list.selected >= choices.length) reveal(list, choices.length - 1, hadFocus);
    else select(list, list.selected);
  } else {
    menu.freshKeys.clear();
    menu.heldButtons = alreadyHeld(readOwnPads(menu));
    const firstEnabled = choices.findIndex(({ disabled }) => !disabled);
    reveal(list, Math.max(0, firstEnabled), focusedIn(app.field) === app.field);
  }
}

/**
 * The view of a list of choices, with the class `skitter-menu`. It works by mouse, touch, keys and pad, and keeps the keys
 * and buttons that it uses from the game. A replay shows it, but cannot work it.
 *
 * @example
 * menu({
 *   when: ({ state }) => state.mode === 'shop',
 *   title: ({ state }) => `${state.coins} coins`,
 *   choices: ({ state }) => [{ text: 'Ten shots', command: { type: 'buy', shots: 10 }, disabled: state.coins < 5 }],
 * });
 */
export function menu<T extends Types = AnyTypes>(options: NoInfer<MenuOptions<T>>): View<T>;
export function menu(options: MenuOptions<AnyTypes>): View {
  const { when, title = '', at = 'middle', className = '' } = options;
  return (app) => {
    const list = createChoiceList(stackAt(app.field, at), className);
    const state: Menu = { app, options, list, choices: [], freshKeys: new Set(), heldButtons: new Map() };
    const lifetime = new AbortController();
    listen(state, lifetime.signal);
    const takesPad = (index: number): boolean => isOpen(state) && ownsPad(state, index);
    keepFromGame(app.field, takesPad, lifetime.signal);
    let shownJson = '';
    return {
      name: 'menu',
      dispose() {
        lifetime.abort();
        list.root.remove();
      },
      draw({ world }) {
        const wasOpen = isOpen(state);
        const { choices } = options;
        if (when && !when(world, app)) state.choices = [];
        else state.choices = typeof choices === 'function' ? choices(world, app) : choices;
        const heading = state.choices.length ? (typeof title === 'string' ? title : title(world)) : '';
        const isInert = isReadOnly(state);
        const json = JSON.stringify([heading, isInert, state.choices], ['text', 'detail', 'disabled']);
        if (json !== shownJson) {
          shownJson = json;
          list.root.inert = isInert;
          update(state, heading, wasOpen);
        }
        if (!isOpen(state)) return;
        const presses = takePresses(app.field, state.heldButtons, readOwnPads(state));
        // A dialog over the game has the pad.
        if (presses.length && document.querySelector('dialog:modal')) return;
        for (const code of presses) responseTo(state, code)?.();
      },
    };
  };
}
