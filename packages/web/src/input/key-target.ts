/** Whether a key is meant for the game in `field`, and not for a control, another game or the page around `element`. */
export function isForGame(event: KeyboardEvent, field: Element, element: Element): boolean {
  const path = event.composedPath() as HTMLElement[];
  const root = field.getRootNode() as ShadowRoot;
  // The path stops at the host of a closed shadow tree, but the tree knows where its focus is.
  const target = ((!path.includes(root as never) && root.activeElement) || path[0]) as HTMLElement;
  const controls = /Space|Enter/.test(event.code) ? 'input,textarea,select,button,a,summary' : 'input,textarea,select';
  if (event.defaultPrevented || target.isContentEditable || target.closest?.(controls)) return false;
  // An element that has the focus but cannot take it hides another closed tree, perhaps with a text field or a game.
  if (target === document.activeElement && target.tabIndex < 0 && !target.matches('body,[tabindex]')) return false;
  if ((path.find((node) => node.matches?.('.skitter-field')) ?? field) !== field) return false;
  // On a page that scrolls, the keys are the game's only while it has the focus.
  const hasFocus = path.includes(element as HTMLElement) || element.contains(target);
  return hasFocus || document.documentElement.scrollHeight <= innerHeight + 1;
}
