// npm runs this after installing in a clone, before packing, and when it installs from a git URL.
import {existsSync, mkdirSync, realpathSync, unlinkSync} from 'node:fs';
import {basename, join} from 'node:path';
import './ready.js';

/**
 * For `npm install --global GIT-URL`, npm first links the global package to its temporary clone. It then unpacks the
 * package through that link and deletes the clone, which leaves nothing installed. An empty folder mends that.
 */
function replaceLinkToTemporaryClone() {
  const {npm_config_global_prefix: prefix, npm_package_name: name, _PACOTE_NO_PREPARE_: stillLinking} = process.env;
  const clone = realpathSync('.');
  if (!prefix || stillLinking || !basename(clone).startsWith('git-clone')) return;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(link) || realpathSync(link) !== clone) return;
  unlinkSync(link);
  mkdirSync(link);
}

replaceLinkToTemporaryClone();
