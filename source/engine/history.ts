type Chain<Item> = {readonly item: Item; readonly rest: Chain<Item>} | undefined;

type Step<State, Move> = {readonly move: Move; readonly state: State};

/** The states a game has been through, and those undone. Each operation takes the same time however long the game. */
export type History<State, Move> = {
  readonly start: State;
  readonly done: Chain<Step<State, Move>>;
  readonly undone: Chain<Step<State, Move>>;
};

export const beginHistory = <State, Move>(start: State): History<State, Move> => ({
  start,
  done: undefined,
  undone: undefined,
});

export const present = <State, Move>({start, done}: History<State, Move>): State => (done ? done.item.state : start);

/** A new move forgets what was undone. */
export function extend<State, Move>(history: History<State, Move>, move: Move, state: State): History<State, Move> {
  return {...history, done: {item: {move, state}, rest: history.done}, undone: undefined};
}

export function undo<State, Move>({start, done, undone}: History<State, Move>): History<State, Move> | undefined {
  return done && {start, done: done.rest, undone: {item: done.item, rest: undone}};
}

export function redo<State, Move>({start, done, undone}: History<State, Move>): History<State, Move> | undefined {
  return undone && {start, done: {item: undone.item, rest: done}, undone: undone.rest};
}

/** Undoes everything, so a restart by mistake can be redone. */
export function restart<State, Move>(history: History<State, Move>): History<State, Move> | undefined {
  let earliest = undo(history);
  while (earliest?.done) earliest = undo(earliest);
  return earliest;
}

function movesIn<State, Move>(chain: Chain<Step<State, Move>>): Move[] {
  const moves: Move[] = [];
  for (let link = chain; link; link = link.rest) moves.push(link.item.move);
  return moves;
}

export const movesDone = <State, Move>(history: History<State, Move>): Move[] => movesIn(history.done).reverse();

/** In the order that redo would play them. */
export const movesUndone = <State, Move>(history: History<State, Move>): Move[] => movesIn(history.undone);
