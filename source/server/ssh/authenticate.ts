import ssh2, {type AuthContext, type PublicKeyAuthContext} from 'ssh2';
import type {Login} from '../visitors/visitors.ts';
import type {AuthorizedKeys} from './authorized-keys.ts';
import {fingerprintOf} from './host-key.ts';

/** Returns the key if it may log in. ssh2 leaves checking the signature to its caller. */
function acceptedKey(request: PublicKeyAuthContext, keys: AuthorizedKeys | undefined): Buffer | undefined {
  const {signature, blob, hashAlgo} = request;
  const key = ssh2.utils.parseKey(request.key.data);
  if (!key || key instanceof Error) return undefined;
  const publicKey = key.getPublicSSH();
  if (keys && !keys.allows(fingerprintOf(publicKey))) return undefined;
  // A client first asks, with no signature, whether a key would do. A failed check can return an Error, which is truthy.
  return !signature || (blob && key.verify(blob, signature, hashAlgo) === true) ? publicKey : undefined;
}

/**
 * Answers one attempt to log in, and calls `onLogin` first if it succeeds. Clients try their keys before
 * keyboard-interactive, so that method, with no questions, lets in only those who have no key.
 */
export function authenticate(
  request: AuthContext,
  keys: AuthorizedKeys | undefined,
  onLogin: (login: Login) => void,
): void {
  const userName = request.username;
  const publicKey = request.method === 'publickey' ? acceptedKey(request, keys) : undefined;
  if (request.method === 'publickey' && publicKey) {
    if (request.signature) onLogin({userName, publicKey});
    request.accept();
  } else if (request.method === 'keyboard-interactive' && !keys) {
    onLogin({userName});
    request.accept();
  } else request.reject(keys ? ['publickey'] : ['publickey', 'keyboard-interactive']);
}
