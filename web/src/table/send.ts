/** Answers the prompt with a line. */
export type Send = (line: string) => void;
