#ifndef KMSNAKE_GAME_PARAMS_H
#define KMSNAKE_GAME_PARAMS_H

/* What is settled before a game starts. With a seed and the moves, it gives the whole game. */

#include <stdbool.h>

#include "kmsnake/base/geometry.h"
#include "kmsnake/game/maze.h"

#define GAME_SIDE 20 /* the largest board that the screens have room for */
#define GAME_TURNS_MAX 2

enum rules {
#define RULES(id, ...) RULES_##id,
#include "kmsnake/game/rule_list.h"
#undef RULES
	RULES_COUNT,
};

struct rule_set {
	const char *key;
	int side;
	int points_per_food;
	int first_step_ms, speed_up_ms, fastest_step_ms;
	int turns_remembered;
	bool is_gentle; /* a lone snake waits for its player, and a tap on the board steers */
};

extern const struct rule_set rule_sets[RULES_COUNT];

struct game_params {
	enum rules rules;
	bool wrap;
	struct point size; /* BOARD_SIDE_MIN to BOARD_SIDE_MAX */
	int players;
	/* NULL for the open board; else it must outlast the game. RULES_MAZE goes round the set,
	 * and other rules stay in the one that the seed picks. */
	const struct maze_set *mazes;
};

/* A game of one is on a board of the rules' own size, in Maze with the built-in mazes. A match is
 * on the largest, which is open. */
struct game_params game_params_of(enum rules rules, bool wrap, int players);

#endif
