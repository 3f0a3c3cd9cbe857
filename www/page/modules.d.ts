/** What `build.mjs` supplies to the page alone. */

/** The one-file site, with an empty script element. */
declare module 'embedded:shell' {
  const text: string;
  export default text;
}

/** The function that the page's whole script is wrapped in. */
declare function wholeScript(): void;
