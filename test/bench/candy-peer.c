/*
 * The peer for Candy Land's simulator: solo games with a shuffled deck, on one core. It prints their mean length.
 * Standard input holds the games, the castle's square, the kinds of card and the cards; then the kind of each card;
 * then, for each square and kind, the square that it leads to and 1 if that costs a turn.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  int square, lost_turns;
} Move;

static int read_number(void) {
  int number;
  if (scanf("%d", &number) != 1) exit(1);
  return number;
}

/* A 64-bit linear congruential generator. Its high bits are good enough for a benchmark. */
static uint32_t random_below(uint64_t *state, uint32_t bound) {
  *state = *state * 6364136223846793005u + 1442695040888963407u;
  return ((*state >> 32) * bound) >> 32;
}

int main(void) {
  int games = read_number();
  int castle = read_number();
  int kinds = read_number();
  int cards = read_number();
  int *deck = malloc(cards * sizeof *deck);
  Move *moves = malloc(castle * kinds * sizeof *moves);
  for (int card = 0; card < cards; card++) deck[card] = read_number();
  for (int move = 0; move < castle * kinds; move++) {
    moves[move].square = read_number();
    moves[move].lost_turns = read_number();
  }

  uint64_t state = 1, turns = 0;
  for (int game = 0; game < games; game++) {
    for (int square = 0, drawn = 0; square != castle;) {
      /* The deck is shuffled as it is drawn, so that a game pays only for the cards that it uses. */
      int pick = drawn + random_below(&state, cards - drawn);
      int kind = deck[pick];
      deck[pick] = deck[drawn];
      deck[drawn] = kind;
      if (++drawn == cards) drawn = 0;

      Move move = moves[square * kinds + kind];
      square = move.square;
      turns += 1 + move.lost_turns;
    }
  }
  printf("%.6f\n", (double)turns / games);
  return 0;
}
