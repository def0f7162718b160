/* The example four-and-six in plain C, with nothing but its own rules: the limit for the compiled core. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const int COUNT[2] = {4, 6}, HIT_DICE[2] = {2, 1};
static const int NEEDS[2] = {11, 14}; /* 2 hit dice at AC 6, and 1 at AC 5 */
static uint64_t state = 88172645463325252ULL;

static int below(int n) {
  state ^= state << 13;
  state ^= state >> 7;
  state ^= state << 17;
  return (int)(((state >> 32) * (uint64_t)n) >> 32);
}

static int gnolls_win(void) {
  int hp[2][6], left[2] = {COUNT[0], COUNT[1]};
  for (int side = 0; side < 2; side++)
    for (int figure = 0; figure < left[side]; figure++) {
      hp[side][figure] = 0;
      for (int die = 0; die < HIT_DICE[side]; die++) hp[side][figure] += 1 + below(6);
    }
  for (;;) {
    int one, other;
    do one = below(6), other = below(6); while (one == other);
    for (int turn = 0, side = one < other; turn < 2; turn++, side = !side)
      for (int striker = 0; striker < left[side]; striker++) {
        int *foes = hp[!side], target = below(left[!side]);
        if (1 + below(20) >= NEEDS[side] && (foes[target] -= 1 + below(6)) <= 0) {
          foes[target] = foes[--left[!side]];
          if (!left[!side]) return side == 0;
        }
      }
  }
}

int main(int argc, char **argv) {
  long trials = argc > 1 ? atol(argv[1]) : 1000000, wins = 0;
  clock_t began = clock();
  for (long trial = 0; trial < trials; trial++) wins += gnolls_win();
  printf("%f %f\n", (double)wins / trials, (double)(clock() - began) / CLOCKS_PER_SEC);
  return 0;
}
