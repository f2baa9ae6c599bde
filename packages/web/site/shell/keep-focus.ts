/** For a button's `onMouseDown`: the mouse does not take the focus, so Space still goes to the game afterwards. */
export const keepFocus = (event: Event): void => event.preventDefault();
