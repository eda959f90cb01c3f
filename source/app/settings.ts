import {commonSettings} from '../storage/common-settings.ts';
import type {ChoiceSetting} from '../storage/settings.ts';
import {choice, type Field, FormScreen} from './form.tsx';
import type {Shell} from './shell.ts';

const depthNames = {auto: 'auto', true: 'true colour', '256': '256', '16': '16', none: 'none'};

export class SettingsScreen extends FormScreen {
  readonly title = 'Settings';
  readonly help = ['A change takes effect at once, and is remembered.'];

  constructor(private readonly shell: Shell) {
    super();
  }

  protected fields(): Field[] {
    const {theme, host} = this.shell;
    const outranked = ['PARLOUR_COLOR', 'NO_COLOR'].find(name => host.env[name]);
    const inUse = `In use now: ${depthNames[theme.depth]}${outranked ? `, since ${outranked} is set` : ''}.`;
    const shade = {true: 'light', false: 'dark', undefined: 'colours that suit both'}[
      `${theme.lightBackground}` as const
    ];
    return [
      this.field(
        commonSettings.colours,
        'Colours',
        `How many the terminal can show. ${inUse}`,
        value => depthNames[value],
      ),
      this.field(commonSettings.background, 'Background', `The terminal's own. In use now: ${shade}.`),
      this.field(commonSettings.drawing, 'Drawing', 'Choose ascii if lines and blocks look broken.'),
      this.field(commonSettings.marks, 'Colour-blind marks', "Puts each colour's letter on Candy Land's squares."),
      this.field(commonSettings.animation, 'Animation', 'When it is off, every move shows its result at once.'),
      this.field(commonSettings.mouse, 'Mouse', 'Turn it off to select text as usual. Nothing needs it.'),
      {
        ...this.field(commonSettings.volume, 'Volume', 'u and d change it on any screen.', value => `${value}%`),
        spaceAbove: true,
      },
      this.field(
        commonSettings.musicEverywhere,
        'Music in every game',
        '2048 always has music; this adds it to the other two.',
      ),
    ];
  }

  private field<Value>(
    setting: ChoiceSetting<Value>,
    label: string,
    note: string,
    spell?: (value: Value) => string,
  ): Field {
    const {settings} = this.shell.store;
    return {
      label,
      note,
      ...choice(setting.choices, settings.get(setting), value => settings.set(setting, value), spell),
    };
  }
}
