import {type ReactNode, useEffect, useMemo} from 'react';
import {clamp} from '../../../engine/lists.ts';
import type {Theme} from '../../../graphics/theme.ts';
import {beginSession} from '../../../storage/autosave.ts';
import {Canvas} from '../../../ui/canvas.tsx';
import {useHost, useRoom, useTheme} from '../../../ui/context.ts';
import {type Message, useMessages} from '../../../ui/messages.tsx';
import {useNavigation} from '../../../ui/navigation.tsx';
import {Page} from '../../../ui/page.tsx';
import {useAnimation} from '../../../ui/use-animation.ts';
import {useKeys} from '../../../ui/use-keys.ts';
import {newGameBinding, useHistoryBindings, useSession, useSessionChange} from '../../../ui/use-session.ts';
import {drawBoard, legend, pawnName} from '../art/board.ts';
import {describeGame} from '../names.ts';
import {narrate} from '../narration.ts';
import {winChances} from '../odds/win-chances.ts';
import {gameTitle, rulesInBrief, turnsBetween} from '../rules/game-rules.ts';
import {type CandySession, draw, nextSetup, outcomeOf, whoseTurn} from '../session.ts';
import {type Moment, Playback} from './playback.ts';
import {Strip} from './strip.tsx';

/** How long a turn stays on show when computers play alone and nothing is animated. */
const stillPause = 700;

/** What the longest edition needs if it is not to scroll. */
const boardRows = 17;

const help = [
  ...rulesInBrief,
  legend.map(({symbol, meaning}) => `${symbol} ${meaning}`).join('  '),
  'The chances of winning are exact for cards drawn with replacement.',
];

function statusOf({setup, state, over}: CandySession, moment: Moment | undefined, theme: Theme): Message {
  if (moment) return {text: narrate(setup, moment.turn)};
  if (over) return {text: `${outcomeOf(state)} ★ Press n for another game.`, tone: 'good'};
  if (setup.humans === 0) return {text: 'The computers are playing; Space hurries them along.'};
  return {
    text: `${whoseTurn(state)}: press Space to draw a card. Your pawn is ${pawnName(state.player, theme)}.`,
    tone: 'accent',
  };
}

export function Play({session}: {readonly session: CandySession}): ReactNode {
  const [room, theme] = [useRoom(), useTheme()];
  const {store} = useHost();
  const {say} = useMessages();
  const {replace} = useNavigation();
  const {setup, state, over, unsaved} = useSession(session);
  const chancesIn = useMemo(() => winChances(setup), [setup]);
  const {subject: playback, progress, start} = useAnimation<Playback>();
  const moment = playback?.at(progress);

  useSessionChange(session, (action, before) => {
    if (typeof action === 'string') return;
    const round = new Playback(before, turnsBetween(before, session.state));
    start(round, round.milliseconds);
  });
  useEffect(() => {
    if (state.setup.humans > 0 || over) return undefined;
    const delay = playback ? playback.milliseconds - 20 : stillPause;
    const timer = setTimeout(() => draw(session), delay);
    return () => clearTimeout(timer);
  }, [session, state, over, playback]);

  const drawCard = (): void => {
    if (!over) draw(session);
  };
  useKeys([
    {keys: [' ', 'enter'], label: over ? undefined : 'draw', help: 'draw a card; also Enter', run: drawCard},
    newGameBinding(() => replace(<Play session={beginSession(store, session.rules, nextSetup(setup))} />)),
    ...useHistoryBindings(session),
    {keys: ['t'], help: 'hint', run: () => say('There is nothing to decide in Candy Land: the cards do it all.')},
  ]);

  const stripHeight = room.height >= 32 ? 7 : clamp(room.height - boardRows, Math.max(3, state.squares.length), 4);
  const pawns = (moment?.places ?? state.squares).map((at, seat) => ({seat, at}));
  const player = moment?.turn.player ?? state.winner ?? state.player;
  const board = drawBoard(setup.layout, pawns, {...room, height: room.height - stripHeight}, theme, pawns[player].at);
  return (
    <Page
      title={gameTitle}
      subtitle={`${describeGame(setup.layout, setup)} · seed ${setup.seed}`}
      help={help}
      music="optional"
      needs={{width: 72, height: 20}}
      unsaved={unsaved}
      status={statusOf(session, moment, theme)}
    >
      <Canvas grid={board} onClick={drawCard} />
      <Strip
        setup={setup}
        turn={moment?.turn ?? state.lastTurn}
        player={player}
        chances={chancesIn(playback?.before ?? state)}
        size={{width: room.width, height: stripHeight}}
        onDraw={drawCard}
      />
    </Page>
  );
}
