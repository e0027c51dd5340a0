#ifndef KMSNAKE_TESTS_RANDOM_GAME_H
#define KMSNAKE_TESTS_RANDOM_GAME_H

#include "kmsnake/model/run.h"

/* Plays a game of one to its end, as a careless person would: toward the food, but with lapses,
 * pauses, and now and then giving up. `care` is how many steps go by between two such things. */
void random_game_play(struct run *run, enum rules rules, int care, struct random *random);

#endif
