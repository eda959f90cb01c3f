import {setTimeout as sleep} from 'node:timers/promises';
import {Problem} from '../../engine/problem.ts';
import {counted, duration, quoted} from '../../engine/words.ts';
import {canFillScreen} from '../../terminal/detect.ts';
import {limitForAddress} from '../limits.ts';
import type {ServerState} from '../state.ts';
import {createVisitorHost, visitorEnvironment} from '../visitors/visitor-host.ts';
import type {Identity} from '../visitors/visitors.ts';
import {fingerprintOf} from './host-key.ts';
import type {Visit} from './visit.ts';
import {createVisitorProgram, splitCommand} from './visitor-program.ts';

/** The state, with the visits that are going on. */
export type Server = ServerState & {readonly visits: Set<Visit>};

/** Gives the visit a place until it ends, or throws the reason why there is none. */
export function admit({visits, limits, log}: Server, visit: Visit): void {
  const {address} = visit.request;
  const refuse = (reason: string): never => {
    log(`refused ${address}: ${reason}`);
    throw new Problem(`${reason} Try again later.`);
  };
  if (visits.size >= limits.visitors) {
    refuse(`The server is full: it allows ${counted(limits.visitors, 'visitor')} at once.`);
  }
  // One connection can hold several visits.
  const most = limitForAddress(limits, address);
  if ([...visits].filter(each => each.request.address === address).length >= most) {
    refuse(`Parlour allows ${counted(most, 'visitor')} from one address.`);
  }
  visits.add(visit);
  visit.onClose(() => visits.delete(visit));
}

let lastTurn = Promise.resolve();

/** Visits start one at a time, so that a crowd's arrival holds up nobody's keys. */
const turnToStart = (): Promise<void> => (lastTurn = lastTurn.then(() => sleep(5)));

/** Finds who the visitor is, and logs their arrival and their leaving. */
export function identify({visitors, log}: Server, visit: Visit): Identity {
  const {login, address, command} = visit.request;
  const identity = visitors.arrive(login);
  const key = login.publicKey ? fingerprintOf(login.publicKey) : 'no key';
  log(`${identity.name} arrived from ${address} with ${key}${command && ` for ${quoted(command)}`}`);
  visit.identity = identity;
  visit.onClose(reason => {
    visitors.leave(identity);
    log(`${identity.name} left${reason ? `: ${reason}` : ''}`);
  });
  return identity;
}

export function endWhenIdle({limits: {idleTime}}: Server, visit: Visit): void {
  const timer = setTimeout(() => visit.end(1, `No key was pressed for ${duration(idleTime)}.`), idleTime);
  visit.io.onKey = () => timer.refresh();
  visit.onClose(() => clearTimeout(timer));
}

/** A command that opens the full screen returns at once, and its visit lasts until the screen is left. */
async function runCommand(server: Server, visit: Visit, identity: Identity): Promise<void> {
  const {limits} = server;
  const {io, signal, request} = visit;
  const {lines: input, output} = io;
  const env = visitorEnvironment(request.env);
  const openTerminal = canFillScreen(env, input, output.stream) ? async () => io.openTerminal(env) : undefined;
  const host = createVisitorHost(server, identity, {env, input, output, openTerminal, signal, ...request.reached});
  io.onLargeWindow = () => host.warnings.add(`Only ${limits.windowWidth}×${limits.windowHeight} of a window is used.`);
  server.dailyTable.watch(identity, host.store);
  visit.onClose(() => server.races.disconnect(identity));
  if (identity.isGuest) host.warnings.add('You have no ssh key, so you are a guest: nothing will be kept.');
  try {
    const program = await createVisitorProgram(server, host, identity);
    await program.parseAsync(splitCommand(request.command, limits.commandLength), {from: 'user'});
  } finally {
    if (!io.terminal && !signal.aborted) host.warnings.release();
  }
  if (!io.terminal) visit.close(0);
}

export async function serveVisit(server: Server, visit: Visit): Promise<void> {
  admit(server, visit);
  await turnToStart();
  if (visit.signal.aborted) return;
  const identity = identify(server, visit);
  endWhenIdle(server, visit);
  await runCommand(server, visit, identity);
}
