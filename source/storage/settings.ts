import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {range} from '../engine/lists.ts';
import {depths} from '../graphics/depth.ts';
import {writeAtomically} from '../io/atomic-write.ts';
import {errorCode} from '../io/failure.ts';
import {
  cannotRead,
  formatVersion,
  fromNewerRelease,
  isNewer,
  parseLine,
  setAside,
  tryTo,
  type Warn,
  whyNotStored,
} from './stored-file.ts';

const setting = <const Value>(usual: NoInfer<Value>, choices: readonly Value[]) => ({usual, choices});

export const volumeStep = 5;

export const knownSettings = {
  colours: setting('auto', ['auto', ...depths]),
  background: setting('auto', ['auto', 'dark', 'light']),
  drawing: setting('auto', ['auto', 'unicode', 'ascii']),
  marks: setting(false, [false, true]),
  animation: setting(true, [true, false]),
  mouse: setting(true, [true, false]),
  musicEverywhere: setting(false, [false, true]),
  volume: setting(
    50,
    range(100 / volumeStep + 1).map(step => step * volumeStep),
  ),
  muted: setting(false, [false, true]),
  /** Moves a second. */
  autoplaySpeed: setting(8, [1, 2, 4, 8, 16, 32, 64]),
};

export type SettingName = keyof typeof knownSettings;

export type SettingValue<Name extends SettingName> = (typeof knownSettings)[Name]['usual'];

/** A file for each setting, so that copies of the program changing different ones cannot undo each other. */
export class Settings {
  private readonly values = new Map<SettingName, unknown>();

  constructor(
    private readonly folder: string,
    private readonly warn: Warn,
  ) {}

  get<Name extends SettingName>(name: Name): SettingValue<Name> {
    if (!this.values.has(name)) this.values.set(name, this.read(name).value ?? knownSettings[name].usual);
    return this.values.get(name) as SettingValue<Name>;
  }

  /** The value holds for this run even if it cannot be stored. */
  set<Name extends SettingName>(name: Name, value: SettingValue<Name>): void {
    this.values.set(name, value);
    try {
      const stored = this.read(name);
      if (!stored.replaceable || stored.value === value) return;
      writeAtomically(this.pathOf(name), `${JSON.stringify({version: formatVersion, value})}\n`);
    } catch (error) {
      this.warn(`The setting is not saved: ${whyNotStored(error)}.`);
    }
  }

  private pathOf(name: SettingName): string {
    return join(this.folder, `${name}.json`);
  }

  private read(name: SettingName): {value?: unknown; replaceable: boolean} {
    const path = this.pathOf(name);
    let json: unknown;
    try {
      json = parseLine(readFileSync(path, 'utf8').trim());
    } catch (error) {
      const missing = ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '');
      if (!missing) this.warn(cannotRead(path, error));
      return {replaceable: missing};
    }
    if (isNewer(json)) {
      this.warn(fromNewerRelease(path));
      return {replaceable: false};
    }
    const value = (json as {value?: unknown} | null | undefined)?.value;
    if ((knownSettings[name].choices as readonly unknown[]).includes(value)) return {value, replaceable: true};
    return {replaceable: tryTo(() => setAside(path, 'setting', this.warn))};
  }
}
