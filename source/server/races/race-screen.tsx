import {Box} from 'ink';
import {type ReactNode, useEffect, useState} from 'react';
import type {LoadedGame} from '../../app/loaded-game.tsx';
import {choose} from '../../ui/bindings.ts';
import {RaceContext, useRoom} from '../../ui/context.ts';
import {Label} from '../../ui/label.tsx';
import {type Message, useMessages} from '../../ui/messages.tsx';
import {useNavigation} from '../../ui/navigation.tsx';
import {Page} from '../../ui/page.tsx';
import {useInputHandler, useKeys} from '../../ui/use-keys.ts';
import {useObservable} from '../../ui/use-store.ts';
import {useTask} from '../../ui/use-task.tsx';
import type {Identity} from '../visitors/visitors.ts';
import {type Player, type Race, raceLimits} from './race.ts';
import type {Races} from './races.ts';
import {howToJoin, noteOn, progressLine, raceRules, resultLine, waitingLine} from './wording.ts';

export type RaceProps = {readonly races: Races; readonly visitor: Identity; readonly games: readonly LoadedGame[]};
type Props = RaceProps & {readonly race: Race};

/** How long a shared game's last move stays on show before the result, in milliseconds. */
const lastMoveTime = 2500;

function WaitingRoom({race, visitor}: Props): ReactNode {
  const {check} = useMessages();
  const start = choose('start', () => check(race.start(visitor)));
  useKeys([race.presentPlayers[0] === race.playerFor(visitor) ? start : {...start, label: undefined}]);
  const seats = Array.from({length: raceLimits.mostPlayers}, (_, seat): Player | undefined => race.players[seat]);
  return (
    <Page
      title={race.plan.game.title}
      subtitle="race"
      help={raceRules}
      status={{text: waitingLine(race, visitor), tone: 'accent'}}
    >
      <Box borderStyle="round" paddingX={3}>
        <Label bold tone="accent">
          Race: {race.code}
        </Label>
      </Box>
      <Box flexDirection="column" marginY={1} minWidth={12}>
        {seats.map((player, seat) => (
          <Label key={seat} tone={player ? 'plain' : 'muted'}>
            {seat + 1}. {player?.name ?? 'free'} {player && noteOn(race, player)}
          </Label>
        ))}
      </Box>
      <Label wrap="wrap">{race.plan.contest.description}</Label>
      <Label wrap="wrap" tone="muted">
        {howToJoin(race)}
      </Label>
    </Page>
  );
}

function StandingRow({race, player}: {readonly race: Race; readonly player: Player}): ReactNode {
  const {share, text} = race.standing(player);
  const barWidth = useRoom().width >= 76 ? 20 : 6;
  const filled = Math.round(share * barWidth);
  const won = player === race.winner;
  return (
    <Box columnGap={1} marginBottom={1}>
      <Box width={18} flexShrink={0}>
        <Label bold={won} tone={won ? 'good' : 'plain'}>
          {won ? '★' : ' '} {player.name}
        </Label>
      </Box>
      <Box flexShrink={0}>
        <Label tone={won ? 'good' : 'accent'}>{'█'.repeat(filled)}</Label>
        <Label tone="muted">{'░'.repeat(barWidth - filled)}</Label>
      </Box>
      <Label>{text}</Label>
      <Label tone="muted">{noteOn(race, player)}</Label>
    </Box>
  );
}

function statusOf(race: Race, visitor: Identity): Message {
  const offer = race.rematch?.players[0];
  if (offer && race.rematch?.phase === 'waiting')
    return {text: `${offer.name} wants a rematch. Press r to join.`, tone: 'accent'};
  if (race.phase === 'finished') return {text: 'Press r for a rematch.'};
  if (race.leader) return {text: `${race.leader.name} leads. The others have up to two minutes to do better.`};
  return {
    text: race.playerFor(visitor) ? 'Waiting for the others to finish.' : 'You are watching. The boards are hidden.',
  };
}

/** For watchers, for players who have finished, and for everyone at the end. */
function Standings({race, ...props}: Props): ReactNode {
  const {replace} = useNavigation();
  const runTask = useTask();
  const finished = race.phase === 'finished';
  const rematch = (): void =>
    runTask(
      () => props.races.rematch(race, props.visitor),
      next => replace(<RaceScreen {...props} race={next} />),
    );
  useKeys(finished ? [{keys: ['r'], label: 'rematch', help: 'offer a rematch, or join one', run: rematch}] : []);
  const subtitle = `race ${race.code}${finished ? ` · seed ${race.plan.seed}` : ''}`;
  return (
    <Page title={race.plan.game.title} subtitle={subtitle} help={raceRules} status={statusOf(race, props.visitor)}>
      <Box borderStyle="round" borderDimColor={!finished} paddingX={3} marginBottom={1}>
        <Label bold tone={race.winner ? 'good' : 'plain'}>
          {finished ? resultLine(race) : 'The race is on'}
        </Label>
      </Box>
      <Box flexDirection="column">
        {race.players.map(player => (
          <StandingRow key={player.name} race={race} player={player} />
        ))}
      </Box>
    </Page>
  );
}

/** A race that the visitor has joined: its waiting room, then the game's own screen, then the standings. */
export function RaceScreen(props: Props): ReactNode {
  const {race, races, visitor, games} = props;
  const {confirm, closeDialog} = useMessages();
  const {back} = useNavigation();
  useObservable(race.version);
  const player = race.playerFor(visitor);
  const playing = player !== undefined && race.isPlaying(player);

  const sharedGameIsOver = race.watched?.over === true;
  const [lastMoveShown, setLastMoveShown] = useState(sharedGameIsOver);
  useEffect(() => {
    const timer = sharedGameIsOver ? setTimeout(() => setLastMoveShown(true), lastMoveTime) : undefined;
    return () => clearTimeout(timer);
  }, [sharedGameIsOver]);
  // A value that is half typed when the race ends has nowhere to go.
  useEffect(() => {
    if (!playing) closeDialog();
  }, [playing, closeDialog]);

  const leave = (): void => {
    races.leave(visitor);
    back();
  };
  useInputHandler(event => {
    if (event.type !== 'key' || event.key !== 'escape') return undefined;
    if (playing) confirm('Give up the race?', leave);
    else leave();
    return 'consumed';
  });

  if (race.phase === 'waiting' || race.phase === 'dealing') return <WaitingRoom {...props} />;
  const showsSharedGame = race.watched && (race.phase === 'running' || (sharedGameIsOver && !lastMoveShown));
  const session = showsSharedGame ? (player?.session ?? race.watched) : playing ? player.session : undefined;
  const game = games.find(({definition}) => definition === race.plan.game);
  if (!session || !game) return <Standings {...props} />;
  const view = {progress: progressLine(race, visitor), seat: player && race.players.indexOf(player)};
  return (
    <RaceContext value={view}>
      <game.screens.Play session={session} />
    </RaceContext>
  );
}
