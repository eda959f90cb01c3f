import {name} from '../../package.json';
import type {Host} from './host.ts';

/** What this player types in a shell to run Parlour with these arguments. */
export function commandFor({visitor, env}: Host, args: string): string {
  // ssh would take a first word that is a flag for one of its own.
  if (visitor) return `${visitor.ssh} -t ${args.startsWith('-') ? 'parlour ' : ''}${args}`;
  return `${env.npm_package_name === name && env.npm_lifecycle_event === 'start' ? 'npm start --' : 'parlour'} ${args}`;
}
