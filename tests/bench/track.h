#ifndef KMSNAKE_TESTS_BENCH_TRACK_H
#define KMSNAKE_TESTS_BENCH_TRACK_H

/* A snake of any length, on a track through every cell of the board. */

#include "../runner/machine.h"

#define CELLS (GAME_SIDE * GAME_SIDE)
#define FOOD_AHEAD 10 /* cells: as far as a snake of 390 allows */

/* Starts a game with the tail that many cells along the track. */
void track_stage(struct machine *machine, int length, int tail_place);

/* Presses a key, if the track turns at the head. */
void track_steer(struct machine *machine);

#endif
