import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {positionsOf} from '../../engine/history.ts';
import {clamp} from '../../engine/lists.ts';
import {grouped} from '../../engine/words.ts';
import type {Size} from '../../graphics/grid.ts';
import type {GameScreens} from '../../host/game-definition.ts';
import {beginAssistedSession} from '../../storage/autosave.ts';
import {type Binding, jumpKeys} from '../../ui/bindings.ts';
import {useHost, useRoom} from '../../ui/context.ts';
import {Label} from '../../ui/label.tsx';
import {type Message, useMessages} from '../../ui/messages.tsx';
import {useNavigation} from '../../ui/navigation.tsx';
import {Page} from '../../ui/page.tsx';
import {useKeys} from '../../ui/use-keys.ts';
import {BottomPanel, SidePanel} from './panel.tsx';
import {isNotable, type ReviewedGame} from './reviewed-game.ts';
import {type Analysis, useAnalysis} from './use-analysis.ts';

const gap = 2;
const movesPerPage = 10;

const help = [
  'Step through the game, or jump from mistake to mistake. The board shows a better move where there was one.',
  'Under the graph, ? marks a mistake, × a blunder and ★ the card that turned a race.',
];

/** A window that is only as wide as the game needs leaves the panel this many columns. */
const narrowestPanel = 23;

function layOut(room: Size, wide: boolean, players: number, widthNeeded = 60): {board: Size; panel: Size} {
  if (wide) {
    // A round has a sentence for each player, and the board needs 13 rows.
    const height = Math.min(Math.max(players + 2, clamp(room.height - 17, 4, 7)), room.height - 13);
    return {board: {...room, height: room.height - height}, panel: {width: Math.min(room.width - 2, 120), height}};
  }
  const width = clamp(
    Math.floor(room.width * 0.38),
    narrowestPanel,
    Math.min(44, narrowestPanel + room.width - widthNeeded - 1),
  );
  return {
    board: {
      width: Math.min(Math.max(room.width - width - gap - 2, widthNeeded - narrowestPanel - gap), 2 * room.height + 16),
      height: room.height,
    },
    panel: {width, height: Math.min(room.height - 2, 26)},
  };
}

function statusOf(
  {turns, reviewer}: ReviewedGame,
  {moves, done, failure}: Analysis,
  step: number,
): Message | undefined {
  if (failure) return {text: failure, tone: 'bad'};
  if (!done) return {text: `Analysing: ${grouped(moves.length)} of ${grouped(turns.length)} moves.`, tone: 'muted'};
  if (turns.length === 0) return {text: 'No move was played in this game.'};
  if (reviewer.chanceOnly) return {text: moves.find(move => move.turningPoint)?.turningPoint ?? ''};
  if (step === turns.length) return undefined;
  const better = moves[step]?.loss > 0 ? ', with the better one marked' : '';
  return {text: `The board before the move${better}.`, tone: 'muted'};
}

type Props = {readonly reviewed: ReviewedGame; readonly screens: GameScreens<unknown, unknown, unknown>};

export function Review({reviewed, screens}: Props): ReactNode {
  const {definition, rules, reviewer, game, turns} = reviewed;
  const [{store}, room] = [useHost(), useRoom()];
  const {say} = useMessages();
  const {open} = useNavigation();
  const analysis = useAnalysis(reviewed);
  /** How many moves have been played on the board that is shown. */
  const [step, setStep] = useState(0);
  const positionAt = useMemo(() => positionsOf(rules, game.history.start, turns), [rules, game, turns]);
  const state = useMemo(
    () => (step < turns.length ? positionAt(step) : game.history.present),
    [positionAt, step, turns, game],
  );

  // A choice is shown before it is made, so that a better one can be pointed out. A card is shown after it is drawn.
  const offset = reviewer.chanceOnly ? 1 : 0;
  const current = step - offset;
  const goTo = (wanted: number): void => setStep(clamp(wanted, 0, turns.length));
  const stepBy = (key: string): void => {
    const forwards = ['right', 'l', ' '].includes(key);
    if (step === (forwards ? turns.length : 0)) say(`This is the ${forwards ? 'end' : 'start'} of the game.`, 'muted');
    else goTo(step + (forwards ? 1 : -1));
  };
  const notable = reviewer.chanceOnly ? 'turning point' : 'mistake';
  const jump = (key: string): void => {
    const forwards = ['down', 'j'].includes(key);
    const found = analysis.moves[forwards ? 'findIndex' : 'findLastIndex'](
      (move, index) => (forwards ? index > current : index < current) && isNotable(move),
    );
    if (found >= 0) goTo(found + offset);
    else if (forwards && !analysis.done) say(`No later ${notable} has been found yet.`, 'muted');
    else say(`There is no ${forwards ? 'later' : 'earlier'} ${notable}.`, 'muted');
  };
  const tryFromHere = (): void => {
    if (rules.isOver(state)) say('The game is over here; step back first.', 'warning');
    else open(<screens.Play session={beginAssistedSession(store, rules, game.setup, turns.slice(0, step))} />);
  };
  const bindings: Binding[] = [
    {
      keys: ['left', 'right', 'h', 'l', ' '],
      shownAs: '←→',
      label: 'step',
      help: 'a move back or on; also h l',
      run: stepBy,
    },
    {
      keys: ['up', 'down', 'k', 'j'],
      shownAs: '↑↓',
      label: notable,
      help: `to a ${notable}; also k j`,
      run: jump,
    },
    {keys: ['t'], label: 'try from here', help: 'play on from here, assisted', run: tryFromHere},
  ];
  useKeys([...bindings, ...jumpKeys(step, movesPerPage, goTo)]);

  const {Board, wideBoard = false} = screens;
  const needs = screens.windowNeeded?.(game.setup);
  const {board, panel} = layOut(room, wideBoard, analysis.moves[0]?.players?.length ?? 0, needs?.width);
  const Panel = wideBoard ? BottomPanel : SidePanel;
  const verdict = analysis.moves[step];
  const better = verdict && verdict.loss > 0 ? verdict.best : undefined;
  return (
    <Page
      title="Review"
      subtitle={definition.title}
      help={help}
      needs={needs}
      status={statusOf(reviewed, analysis, step)}
    >
      <Box flexDirection={wideBoard ? 'column' : 'row'} alignItems="center" columnGap={gap}>
        <Box {...board} flexShrink={0} flexDirection="column" alignItems="center" justifyContent="center">
          {Board ? (
            <Board setup={game.setup} state={state} size={board} played={turns[step]} move={better} />
          ) : (
            <Label wrap="wrap">{rules.describe(game.setup, state)}</Label>
          )}
        </Box>
        <Panel
          reviewed={reviewed}
          analysis={analysis}
          current={current}
          size={panel}
          onSelect={move => goTo(move + offset)}
        />
      </Box>
    </Page>
  );
}
