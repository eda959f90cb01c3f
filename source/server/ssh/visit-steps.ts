import {setTimeout as sleep} from 'node:timers/promises';
import {Problem} from '../../engine/problem.ts';
import {counted, duration, quoted} from '../../engine/words.ts';
import {canFillScreen} from '../../terminal/detect.ts';
import {hangUpStatus, type Terminal} from '../../terminal/terminal.ts';
import {limitForAddress} from '../limits.ts';
import type {ServerState} from '../state.ts';
import {withoutCodes} from '../visitors/link-codes.ts';
import {noticeFor} from '../visitors/notice.ts';
import {createVisitorHost, visitorEnvironment} from '../visitors/visitor-host.ts';
import type {Identity} from '../visitors/visitors.ts';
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
  const purpose = command && ` for ${quoted(withoutCodes(command))}`;
  log(`${identity.name} arrived from ${address} with ${identity.key ?? 'no key'}${purpose}`);
  visit.identity = identity;
  visit.onClose(({status, message}) => {
    const reason = message ?? (status === hangUpStatus ? 'the connection closed' : status && `status ${status}`);
    visitors.leave(identity);
    log(`${identity.name} left${reason ? `: ${withoutCodes(reason)}` : ''}`);
  });
  return identity;
}

export function endWhenIdle({limits: {idleTime}}: Server, visit: Visit): void {
  const timer = setTimeout(() => visit.end(1, `No key was pressed for ${duration(idleTime)}.`), idleTime);
  visit.io.onKey = () => timer.refresh();
  visit.onClose(() => clearTimeout(timer));
}

/** Resolves when the other visits that pass the test have ended. */
function endOthers(
  {visits}: Server,
  own: Visit,
  test: (identity: Identity) => boolean,
  message: string,
): Promise<unknown> {
  const others = [...visits].filter(visit => visit !== own && visit.identity && test(visit.identity));
  const closed = others.map(visit => new Promise(resolve => visit.onClose(resolve)));
  for (const visit of others) visit.end(1, message);
  return Promise.all(closed);
}

/** A command that opens the full screen returns at once, and its visit lasts until the screen is left. */
async function runCommand(server: Server, visit: Visit, identity: Identity): Promise<void> {
  const {limits} = server;
  const {io, signal, request} = visit;
  const {lines: input, output} = io;
  const words = splitCommand(request.command, limits.commandLength);
  const env = visitorEnvironment(request.env);
  const openTerminal = async (): Promise<Terminal> => {
    // The menu shows the notice itself.
    if (words.length > 0) giveNotice();
    return io.openTerminal(env);
  };
  const host = createVisitorHost(server, identity, {
    ...{env, input, output, signal, clientName: request.clientName, ...request.reached},
    openTerminal: canFillScreen(env, input, output.stream) ? openTerminal : undefined,
  });
  io.onLargeWindow = () => host.warnings.add(`Only ${limits.windowWidth}×${limits.windowHeight} of a window is used.`);
  server.dailyTable.watch(identity, host.store);
  visit.onClose(() => {
    host.store.retry();
    server.races.disconnect(identity);
  });

  const notice = words[0] === 'link' ? [] : noticeFor(identity, request.login, host.store);
  const ungiven = [...notice];
  const giveNotice = (): void => ungiven.splice(0).forEach(host.warnings.add);
  // Printed now, it would be covered by the full screen before it could be read.
  if (!host.openTerminal || words.includes('--plain') || words.includes('--echo')) giveNotice();
  try {
    const endVisits = endOthers.bind(undefined, server, visit);
    const program = await createVisitorProgram(server, {host, identity, notice, address: request.address, endVisits});
    await program.parseAsync(words, {from: 'user'});
  } finally {
    if (!io.terminal && !signal.aborted) {
      giveNotice();
      host.warnings.release();
    }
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
