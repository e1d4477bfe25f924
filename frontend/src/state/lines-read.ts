import type { Entry } from "../protocol";

const linesRead = new Set<string>();
const keyOf = ({ id, at }: Entry) => `${at}/${id}`;

/** A staging gave the time to read this entry's narration and epitaph, so the news that follow needn't repeat them. */
export const noteLineRead = (entry: Entry) => void linesRead.add(keyOf(entry));
export const isLineRead = (entry: Entry) => linesRead.has(keyOf(entry));
