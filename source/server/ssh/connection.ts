import type {Socket} from 'node:net';
import ssh2, {type Connection as Client, type ServerChannel, type Session} from 'ssh2';
import {counted, duration} from '../../engine/words.ts';
import type {Size} from '../../graphics/grid.ts';
import {hangUpStatus} from '../../terminal/terminal.ts';
import {isAllowedVariable} from '../visitors/visitor-host.ts';
import type {Login} from '../visitors/visitors.ts';
import {authenticate} from './authenticate.ts';
import type {AuthorizedKeys} from './authorized-keys.ts';
import {Visit, type VisitRequest} from './visit.ts';
import {type Server, serveVisit} from './visit-steps.ts';

const pingsBeforeGivingUp = 3;

/** ssh2 loops for ever on a channel whose packets can hold nothing. */
const smallestPacket = 256;

/** Stops reading from the socket for the rest of each second in which it has sent too much. */
function limitTraffic(socket: Socket, bytesPerSecond: number): void {
  let [bytes, startedAt] = [0, 0];
  socket.on('data', (data: Buffer) => {
    const now = performance.now();
    if (now - startedAt >= 1000) [bytes, startedAt] = [0, now];
    bytes += data.length;
    if (bytes < bytesPerSecond) return;
    socket.pause();
    setTimeout(() => socket.resume(), startedAt + 1000 - now).unref();
  });
}

/** One ssh connection: its login, and the sessions in it. Each session that starts a command is a `Visit`. */
export class Connection {
  private client: Client | undefined;
  private login: Login | undefined;
  private attempts = 0;
  private sessions = 0;
  private readonly visits = new Set<Visit>();
  private deadline: NodeJS.Timeout | undefined;
  private closing = false;
  private readonly refusalsLogged = new Set<string>();

  constructor(
    private readonly server: Server,
    private readonly socket: Socket,
    readonly address: string,
    hostKey: string,
    private readonly keys: AuthorizedKeys | undefined,
  ) {
    const {limits} = server;
    const config = {
      hostKeys: [hostKey],
      ident: 'Parlour',
      // Without compression, the limit on traffic also limits the work of reading it.
      algorithms: {compress: ['none' as const]},
      keepaliveInterval: limits.silenceTime / (pingsBeforeGivingUp + 1),
      keepaliveCountMax: pingsBeforeGivingUp,
    };
    new ssh2.Server(config, client => this.greet(client)).injectSocket(socket);
    limitTraffic(socket, limits.trafficPerSecond);
    socket.on('data', () => socket.writableLength > limits.waitingOutput && this.refuse('it does not read its output'));
    socket.on('close', () => {
      const reason = keys ? 'its key is not listed' : 'it did not log in';
      if (this.isPending) this.logRefusal(this.attempts > 0 ? reason : 'it left before logging in');
      this.close();
    });
    this.startDeadline();
  }

  get isPending(): boolean {
    return !this.login && !this.closing;
  }

  refuse(reason: string): void {
    this.logRefusal(reason);
    this.close();
  }

  close(): void {
    this.closing = true;
    clearTimeout(this.deadline);
    for (const visit of this.visits) visit.close(hangUpStatus);
    this.client?.end();
    this.socket.destroy();
  }

  /** Takes no more sessions. A client with a session closes the connection itself, once it has read the last output. */
  closeWhenIdle(): void {
    this.closing = true;
    if (this.sessions === 0) this.close();
  }

  /** Each reason is logged once, so that one connection cannot fill the log. */
  private logRefusal(reason: string): void {
    if (!this.refusalsLogged.has(reason)) this.server.log(`refused ${this.address}: ${reason}`);
    this.refusalsLogged.add(reason);
  }

  /** A connection on which nothing is played does not stay. */
  private startDeadline(): void {
    const {loginTime} = this.server.limits;
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => {
      this.refuse(`it did not ${this.login ? 'start a game' : 'log in'} within ${duration(loginTime)}`);
    }, loginTime).unref();
  }

  private greet(client: Client): void {
    const {limits} = this.server;
    this.client = client;
    const refusing =
      (what: string) =>
      (_accept: unknown, reject?: () => void): void => {
        this.logRefusal(`there is no ${what} here`);
        reject?.();
      };
    client
      .on('error', () => this.socket.destroy())
      .on('authentication', request => {
        if (++this.attempts > limits.loginAttempts) return this.refuse('it made too many attempts to log in');
        authenticate(request, this.keys, login => {
          this.login = login;
        });
      })
      .on('tcpip', refusing('forwarding'))
      .on('openssh.streamlocal', refusing('forwarding'))
      .on('request', refusing('forwarding'))
      .on('session', (accept, reject) => {
        const most = limits.sessionsPerConnection;
        if (this.sessions >= most) this.logRefusal(`a connection may hold ${counted(most, 'session')}`);
        if (!this.login || this.closing || this.sessions >= most) return reject();
        const session = accept().on('subsystem', refusing('subsystem')).on('x11', refusing('forwarding'));
        this.openSession(session, this.login);
      });
  }

  private startVisit(request: Omit<VisitRequest, 'address' | 'reached'>): Visit {
    const {server, address, socket} = this;
    const reached = {address: socket.localAddress?.replace(/^::ffff:/, '') ?? '', port: socket.localPort ?? 0};
    const visit = new Visit(server, {...request, address, reached});
    clearTimeout(this.deadline);
    this.visits.add(visit);
    visit.onClose(() => {
      this.visits.delete(visit);
      if (this.visits.size === 0 && !this.closing) this.startDeadline();
    });
    visit.run(() => serveVisit(server, visit));
    return visit;
  }

  private openSession(session: Session, login: Login): void {
    const env: Record<string, string> = {};
    let window: Size | undefined;
    let visit: Visit | undefined;
    const start = (channel: ServerChannel | undefined, command: string): void => {
      if (!channel) return;
      if ((channel.outgoing as {packetSize: number}).packetSize < smallestPacket || this.closing) {
        this.close();
        return;
      }
      visit = this.startVisit({channel, login, env, window, command});
    };

    this.sessions++;
    session
      .on('env', (accept, reject, {key, val}) => {
        if (!isAllowedVariable(key, val)) return reject?.();
        env[key] = val;
        accept?.();
      })
      .on('pty', (accept, _reject, request) => {
        // ssh2's types leave out the terminal's name.
        const {term} = request as typeof request & {term: string};
        if (isAllowedVariable('TERM', term)) env.TERM = term;
        window = {width: request.cols, height: request.rows};
        accept?.();
      })
      .on('window-change', (_accept, _reject, {cols, rows}) => {
        window &&= {width: cols, height: rows};
        if (window) visit?.io.resize(window);
      })
      .on('shell', accept => start(accept(), ''))
      .on('exec', (accept, _reject, {command}) => start(accept(), command))
      .on('eof', () => visit?.io.endInput())
      .on('close', () => {
        this.sessions--;
        visit?.close(hangUpStatus);
      });
  }
}
