#ifndef KMSNAKE_TESTS_GREEDY_BOT_H
#define KMSNAKE_TESTS_GREEDY_BOT_H

/* Takes the safe cell that is nearest the food, and so in time shuts itself in. */

#include "kmsnake/game/game.h"

enum direction greedy_bot_choose(const struct game *game, struct random *random);

#endif
