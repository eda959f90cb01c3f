import {existsSync, statSync} from 'node:fs';
import {basename, resolve} from 'node:path';
import {type ReactNode, useSyncExternalStore} from 'react';
import {orProblem, Problem} from '../engine/problem.ts';
import type {Theme} from '../graphics/theme.ts';
import type {FolderRow, SettingRow} from '../host/game-definition.ts';
import type {Host} from '../host/host.ts';
import {parseTypedPath} from '../io/typed-path.ts';
import {commonSettings} from '../storage/common-settings.ts';
import type {Environment} from '../terminal/detect.ts';
import {useHost, useTheme} from '../ui/context.ts';
import {choice, type Field, Form} from '../ui/form.tsx';
import {type Messages, useMessages} from '../ui/messages.tsx';
import {useKeptHelp} from './help.tsx';
import type {LoadedGame} from './loaded-game.tsx';

const depthNames = {auto: 'auto', true: 'true colour', '256': '256', '16': '16', none: 'none'};

function lookRows({depth, lightBackground}: Theme, env: Environment): SettingRow[] {
  const override = ['PARLOUR_COLOR', 'NO_COLOR'].find(name => env[name]);
  const inUse = `In use now: ${depthNames[depth]}${override ? `, since ${override} is set` : ''}.`;
  const shade = lightBackground === undefined ? 'colours that suit both' : lightBackground ? 'light' : 'dark';
  const {colours, background, drawing, marks, animation, mouse} = commonSettings;
  const spellDepth = (value: keyof typeof depthNames): string => depthNames[value];
  return [
    {setting: colours, label: 'Colours', note: `How many the terminal can show. ${inUse}`, spell: spellDepth},
    {setting: background, label: 'Background', note: `The terminal's own. In use now: ${shade}.`},
    {setting: drawing, label: 'Drawing', note: 'Choose ascii if lines and blocks look broken.'},
    {setting: marks, label: 'Colour-blind marks', note: 'Adds a letter wherever a colour has a meaning.'},
    {setting: animation, label: 'Animation', note: 'When it is off, every move shows its result at once.'},
    {setting: mouse, label: 'Mouse', note: 'Turn it off to select text as usual. Nothing needs it.'},
  ];
}

const musicRows: SettingRow[] = [
  {
    setting: commonSettings.musicEverywhere,
    label: 'Music in every game',
    note: 'Adds music to the games that are silent.',
  },
];

function folderField(host: Host, {folder, label, note}: FolderRow, ask: Messages['ask']): Field {
  const {settings} = host.store;
  const current = settings.get(folder);
  const onSubmit = (text: string): string | undefined => {
    const path = text.trim() && orProblem(() => resolve(parseTypedPath(host.userPath(text))));
    if (path instanceof Problem) return path.message;
    if (existsSync(path) && !statSync(path).isDirectory()) return 'That is a file, not a folder.';
    settings.set(folder, path);
    return undefined;
  };
  return {
    label,
    note: current ? `In use now: ${current}` : note,
    detail: current ? basename(current) || current : 'the current folder',
    run: () =>
      ask({
        label: 'Folder (empty for the current one):',
        verb: 'set',
        longest: 1000,
        isPath: true,
        initial: current,
        onSubmit,
      }),
  };
}

/** The common settings, and then each game's own. */
export function Settings({games}: {readonly games: readonly LoadedGame[]}): ReactNode {
  const host = useHost();
  const help = useKeptHelp('A change takes effect at once, and is remembered.');
  const {ask} = useMessages();
  const {settings} = host.store;
  const groups = [
    lookRows(useTheme(), host.env),
    host.sound ? musicRows : [],
    games.flatMap(game => game.screens.settings ?? []).filter(row => host.files || !('folder' in row)),
  ];
  useSyncExternalStore(settings.subscribe, () =>
    JSON.stringify(groups.flat().map(row => settings.get('folder' in row ? row.folder : row.setting))),
  );
  const choiceField = ({setting, label, note, spell}: SettingRow): Field => ({
    label,
    note,
    ...choice(setting.choices, settings.get(setting), value => settings.set(setting, value), spell),
  });
  const fields = groups.flatMap((rows, group) =>
    rows.map((row, index) => ({
      ...('folder' in row ? folderField(host, row, ask) : choiceField(row)),
      spaceAbove: group > 0 && index === 0,
    })),
  );
  return <Form title="Settings" help={help} fields={fields} />;
}
