import {homedir} from 'node:os';

/** A path typed or dropped where there is no shell to take off its quotes or expand its `~`. */
export const expandHome = (typed: string): string =>
  typed
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^~(?=$|[/\\])/, homedir);
