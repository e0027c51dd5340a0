#ifndef KMSNAKE_TESTS_RANDOM_MAZE_H
#define KMSNAKE_TESTS_RANDOM_MAZE_H

#include "kmsnake/game/maze.h"

/* A valid maze. Every number of open blocks is as likely as any other. */
struct maze random_maze(uint64_t seed);

#endif
