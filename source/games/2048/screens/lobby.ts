import {choiceFor, type Field, FormScreen} from '../../../app/form.tsx';
import type {Shell} from '../../../app/shell.ts';
import {range} from '../../../engine/lists.ts';
import {grouped} from '../../../engine/words.ts';
import type {Grid, Size} from '../../../graphics/grid.ts';
import {freshSeed} from '../../../io/seed.ts';
import {beginSession} from '../../../storage/autosave.ts';
import {bestScoreIn, gameTitle, nameOf, rulesInBrief, twenty48Game, type Variant} from '../rules/game-rules.ts';
import {ruleSets, sizes} from '../rules/rules.ts';
import {drawEmblem} from './emblem.ts';
import {PlayScreen} from './play.tsx';

export class LobbyScreen extends FormScreen {
  readonly title = gameTitle;
  readonly subtitle = 'new game';
  readonly help = rulesInBrief;

  constructor(
    private readonly shell: Shell,
    private readonly variant: Variant,
  ) {
    super();
  }

  protected override picture(room: Size): Grid {
    return drawEmblem({...room, height: Math.min(room.height, 21)}, this.shell.theme);
  }

  protected fields(): Field[] {
    const {shell, variant} = this;
    const best = shell.store.bests.get(bestScoreIn(variant));
    const record =
      best === undefined
        ? `No best yet on ${nameOf(variant)}.`
        : `Your best on ${nameOf(variant)} is ${grouped(best)}.`;
    const start = (): void =>
      shell.open(new PlayScreen(shell, beginSession(shell.store, twenty48Game, {...variant, seed: freshSeed()})));
    return [
      {label: 'Start', note: record, run: start},
      {
        label: 'Size',
        note: record,
        spaceAbove: true,
        ...choiceFor(variant, 'size', range(sizes.most + 1).slice(sizes.least), size => `${size}×${size}`),
      },
      {
        label: 'Rules',
        note: 'With single-merge, only the first pair in a line merges.',
        ...choiceFor(variant, 'rules', ruleSets),
      },
    ];
  }
}
