import {join} from 'node:path';
import {Problem} from '../../engine/problem.ts';
import {hidePaths} from '../../host/hide-paths.ts';
import type {Host, Visitor} from '../../host/host.ts';
import type {Output} from '../../host/output.ts';
import {Warnings} from '../../host/warnings.ts';
import {openLimitedStore, openMemoryStore} from '../../storage/store.ts';
import type {ServerState} from '../state.ts';
import {Images} from './images.ts';
import {cleanName, type Identity} from './visitors.ts';

export type VisitorHost = Host & {readonly visitor: Visitor & {readonly images?: Images}};

/** The parts of a host that come from the visitor's ssh session. */
export type SessionParts = Pick<Host, 'env' | 'input' | 'openTerminal'> & {
  readonly output: Output;
  /** The port and the address at which the visitor reached the server. */
  readonly port: number;
  readonly address: string;
  readonly signal: AbortSignal;
};

export function createVisitorHost(server: ServerState, identity: Identity, parts: SessionParts): VisitorHost {
  const {limits, disk} = server;
  const {env, input, output, openTerminal, port, address, signal} = parts;
  const warnings = new Warnings(warning => output.printError(hidePaths(warning)));
  // The folder's own name may hold characters that `hidePaths` takes for the end of a path.
  const warn = (message: string): void => warnings.add(hidePaths(message.replaceAll(server.folder, '/server')));
  const folder = server.visitors.folderOf(identity.id);
  const ssh = `ssh -p ${port} ${cleanName(identity.name.replace(/#\d+$/, ''))}@${server.publicName ?? address}`;
  const images = identity.isGuest ? undefined : new Images(disk, join(folder, 'images'), limits.imagesDisk, ssh);
  return {
    env,
    input,
    output,
    openTerminal,
    warnings,
    store: identity.isGuest
      ? openMemoryStore(warn, limits.guestMemory)
      : openLimitedStore(warn, join(folder, 'games'), limits.gamesDisk, disk),
    flags: new Map(server.flags),
    visitor: {...identity, ssh, images, signal},
    files: false,
    images: images && (() => images),
    sound: false,
    limits: {autoplaySpeed: 8, frameInterval: 33, longJobs: false},
    signal,
    userPath() {
      throw new Problem('Visitors cannot use files on the server.');
    },
  };
}
