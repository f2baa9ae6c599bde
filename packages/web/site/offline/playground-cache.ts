/** The cache of the playground's editor. It exists once the playground has been visited. */
export const playgroundCache = (siteAddress: string): string => `skitter-playground-${siteAddress}`;
