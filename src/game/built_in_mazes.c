#include "kmsnake/game/maze.h"

static const struct maze mazes[] = {
#include "maze_list.h" /* made by scripts/list-mazes */
};

const struct maze_set built_in_mazes = {COUNT_OF(mazes), mazes};
