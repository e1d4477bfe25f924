/** Where the name goes in a pilot's line. */

import { isolated, withSingleStops } from "../../words/typography";

export const PLACEHOLDER = "{name}";

/** As the server reads it, so that a preview shows what will be told. */
export const asStored = (typed: string) =>
  typed
    .normalize()
    .trim()
    .replace(/\s+/g, " ")
    .replace(/[{[]+ ?(?:name|nom|pr[ée]nom) ?[}\]]+/gi, PLACEHOLDER);

// Not `replaceAll`, which would read a "$&" in the name as a pattern.
export const withName = (text: string, name: string) => withSingleStops(isolated(text).split(PLACEHOLDER).join(name));
