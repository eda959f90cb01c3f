import ssh2 from 'ssh2';
import {orProblem, Problem} from '../../engine/problem.ts';
import {readTextFile} from '../../io/text-file.ts';
import {fingerprintOf} from './host-key.ts';

/** Options, which may hold quoted spaces, and then the key's type and data. */
const keyLine = /^(?:((?:[^\s"]|"(?:[^"\\]|\\.)*")+)\s+)??((?:ssh|ecdsa|sk)-[\w@.-]+)\s+([\w+/=]+)(?:\s|$)/;

/** These narrow who may use a key. Parlour does not check them, so it must not accept the key without them. */
const conditions = /(?:^|,)(from|expiry-time|cert-authority|principals)\b/i;

/** Returns the key's fingerprint. */
function parseKeyLine(line: string): string {
  const [, options = '', type, data] = keyLine.exec(line) ?? [];
  const key = type && ssh2.utils.parseKey(`${type} ${data}`);
  if (!key || key instanceof Error) throw new Problem('it is not an Ed25519, ECDSA or RSA public key');
  const condition = conditions.exec(options.replace(/"(?:[^"\\]|\\.)*"/g, ''))?.[1];
  if (condition) throw new Problem(`Parlour cannot enforce its option ${condition}`);
  return fingerprintOf(key.getPublicSSH());
}

/** The keys in an `authorized_keys` file. The file is read at each login, so a change needs no restart. */
export class AuthorizedKeys {
  private text: string | undefined;
  private fingerprints = new Set<string>();

  constructor(
    private readonly path: string,
    private readonly log: (line: string) => void,
  ) {
    this.read();
    if (this.fingerprints.size === 0) throw new Problem(`${path} holds no usable public key, so nobody could get in.`);
  }

  /** While the file cannot be read, no key is allowed. */
  allows(fingerprint: string): boolean {
    const problem = orProblem(() => this.read());
    if (problem) this.log(problem.message);
    return !problem && this.fingerprints.has(fingerprint);
  }

  private read(): undefined {
    const text = readTextFile(this.path);
    if (text === this.text) return;
    this.text = text;
    this.fingerprints = new Set();
    text.split('\n').forEach((line, index) => {
      if (/^\s*(#|$)/.test(line)) return;
      const key = orProblem(() => parseKeyLine(line.trim()));
      if (key instanceof Problem) this.log(`${this.path}: line ${index + 1} is left out, because ${key.message}.`);
      else this.fingerprints.add(key);
    });
  }
}
