import { append } from '../dom/element.ts';
import { adoptStyle } from '../dom/styles.ts';
import { MENU_STYLE } from './style.ts';

/** What the player reads of one choice. */
export interface ChoiceText {
  readonly text: string;
  /** A smaller second line. */
  readonly detail?: string;
  /** It shows, and cannot be chosen. */
  readonly disabled?: boolean;
}

/** A menu's elements. The selection is its own, not the focus, since each player's menu has one. */
export interface ChoiceList {
  readonly root: HTMLElement;
  readonly heading: HTMLElement;
  readonly body: HTMLElement;
  readonly buttons: HTMLButtonElement[];
  selected: number;
}

/** A list with more choices than this takes two columns in a low, wide field. */
const SHORT_LIST = 3;

export function createChoiceList(parent: Element, className: string): ChoiceList {
  const root = append(parent, 'div', 'display:none', {
    className: `skitter-menu ${className}`,
    role: 'group',
    dir: 'auto',
  });
  const heading = append(root, 'h2', '');
  const body = append(root, 'div', '', { className: 'skitter-choices' });
  return { root, heading, body, buttons: [], selected: 0 };
}

export function select(list: ChoiceList, index: number): void {
  list.selected = index;
  for (const [at, button] of list.buttons.entries()) button.classList.toggle('selected', at === index);
}

/** Selects a choice, gives it the focus if asked, and scrolls the menu, but never the page, until it shows. */
export function reveal(list: ChoiceList, index: number, takesFocus: boolean): void {
  const { root, buttons } = list;
  select(list, index);
  if (takesFocus) buttons[index].focus({ preventScroll: true });
  const top = buttons[index].offsetTop - root.offsetTop;
  root.scrollTop = index && top - (root.clientHeight - buttons[index].offsetHeight) / 2;
}

/** Writes the text into the buttons that are there, so that the focus and a press that is under way survive a change. */
export function showChoices(list: ChoiceList, title: string, choices: readonly ChoiceText[]): void {
  const { root, heading, body, buttons } = list;
  adoptStyle(root, MENU_STYLE);
  root.style.display = choices.length ? '' : 'none';
  root.ariaLabel = title || 'Menu';
  root.classList.toggle('long', choices.length > SHORT_LIST);
  body.style.setProperty('--rows', `${Math.ceil(choices.length / 2)}`);
  heading.textContent = title;
  for (const button of buttons.splice(choices.length)) button.remove();
  for (const [at, { text, detail, disabled }] of choices.entries()) {
    buttons[at] ??= append(body, 'button', '', { type: 'button' });
    buttons[at].textContent = text;
    if (detail) append(buttons[at], 'small', 'pointer-events:none', { textContent: detail });
    buttons[at].ariaDisabled = `${!!disabled}`;
  }
}
