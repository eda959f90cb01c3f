import {type ReactNode, useState} from 'react';
import {Observable} from '../../engine/observable.ts';
import {listed} from '../../engine/words.ts';
import type {RaceOptions} from '../../host/race-mode.ts';
import {useHost} from '../../ui/context.ts';
import {Form, useDraft} from '../../ui/form.tsx';
import {useMessages} from '../../ui/messages.tsx';
import {useNavigation} from '../../ui/navigation.tsx';
import {useObservable} from '../../ui/use-store.ts';
import {useTask} from '../../ui/use-task.tsx';
import type {Race} from './race.ts';
import {type RaceProps, RaceScreen} from './race-screen.tsx';
import {planRace, type RaceableGame} from './races.ts';
import {raceRules} from './wording.ts';

function NewRace({raceable, ...props}: RaceProps & {readonly raceable: RaceableGame}): ReactNode {
  const host = useHost();
  const {replace} = useNavigation();
  const runTask = useTask();
  const {options} = raceable.mode;
  const [draft] = useState(
    () => new Observable<RaceOptions>(Object.fromEntries(options.map(option => [option.name, option.default]))),
  );
  const {values, choiceOf} = useDraft(draft);
  const open = (): void =>
    runTask(
      () => planRace(host, raceable, values),
      plan => replace(<RaceScreen {...props} race={props.races.open(plan, props.visitor)} />),
    );
  return (
    <Form
      title={raceable.game.title}
      subtitle="new race"
      help={raceRules}
      fields={[
        {label: 'Open the race', note: 'Others join from their menu, or with its code.', run: open},
        ...options.map(({name, label, note, choices}, index) => ({
          label,
          note,
          spaceAbove: index === 0,
          ...choiceOf(name, choices),
        })),
      ]}
    />
  );
}

/** Opens a race, or joins one. */
export function RaceList({raceables, ...props}: RaceProps & {readonly raceables: readonly RaceableGame[]}): ReactNode {
  const {races, visitor} = props;
  const {ask} = useMessages();
  const {open} = useNavigation();
  const runTask = useTask();
  useObservable(races.version);

  const join = (find: () => Race): undefined =>
    void runTask(
      () => races.join(find(), visitor),
      race => open(<RaceScreen {...props} race={race} />),
    );
  const askForCode = (): void =>
    ask({label: 'Code:', verb: 'join', longest: 12, onSubmit: code => join(() => races.find(code))});
  return (
    <Form
      title="Races"
      help={raceRules}
      fields={[
        ...raceables.map(raceable => ({
          label: `New: ${raceable.game.title}`,
          note: 'Open a race for two to four.',
          run: () => open(<NewRace {...props} raceable={raceable} />),
        })),
        {
          label: 'Join by code',
          note: 'The code is on the screen of whoever opened the race.',
          spaceAbove: true,
          run: askForCode,
        },
        ...races.list().map(race => ({
          label: `${race.phase === 'waiting' ? 'Join' : 'Watch'} ${race.code}`,
          detail: race.plan.game.title,
          note: `With ${listed(
            race.players.map(player => player.name),
            'and',
          )}.`,
          run: () => join(() => race),
        })),
      ]}
    />
  );
}
