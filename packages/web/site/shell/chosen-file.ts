/** Makes the `onChange` of a file input, which calls back with the file that the player chose. */
export const onChosenFile =
  (use: (file: File) => unknown) =>
  ({ currentTarget: input }: { readonly currentTarget: HTMLInputElement }): void => {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would be no change.
    input.value = '';
    if (file) use(file);
  };
