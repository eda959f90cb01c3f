import {type ReactNode, useSyncExternalStore} from 'react';
import type {Theme} from '../graphics/theme.ts';
import type {SettingRow} from '../host/game-definition.ts';
import {commonSettings} from '../storage/common-settings.ts';
import type {Environment} from '../terminal/detect.ts';
import {useHost, useTheme} from '../ui/context.ts';
import {choice, Form} from '../ui/form.tsx';
import type {LoadedGame} from './loaded-game.tsx';

const depthNames = {auto: 'auto', true: 'true colour', '256': '256', '16': '16', none: 'none'};
const help = ['A change takes effect at once, and is remembered.'];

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
    setting: commonSettings.volume,
    label: 'Volume',
    note: 'u and d change it on any screen.',
    spell: value => `${value}%`,
  },
  {
    setting: commonSettings.musicEverywhere,
    label: 'Music in every game',
    note: 'Adds music to the games that are silent.',
  },
];

/** The common settings, and then each game's own. */
export function Settings({games}: {readonly games: readonly LoadedGame[]}): ReactNode {
  const {env, store} = useHost();
  const {settings} = store;
  const groups = [lookRows(useTheme(), env), musicRows, games.flatMap(game => game.screens.settings ?? [])];
  useSyncExternalStore(settings.subscribe, () => JSON.stringify(groups.flat().map(row => settings.get(row.setting))));
  const fields = groups.flatMap((rows, group) =>
    rows.map(({setting, label, note, spell}, index) => ({
      label,
      note,
      spaceAbove: group > 0 && index === 0,
      ...choice(setting.choices, settings.get(setting), value => settings.set(setting, value), spell),
    })),
  );
  return <Form title="Settings" help={help} fields={fields} />;
}
