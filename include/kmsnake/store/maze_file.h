#ifndef KMSNAKE_STORE_MAZE_FILE_H
#define KMSNAKE_STORE_MAZE_FILE_H

/* A .maze file: an optional name, then ten rows. docs/mazes.md says what is forgiven. */

#include <stddef.h>

#include "kmsnake/game/maze.h"

#define MAZE_FILE_SIZE_MAX 4096
#define MAZE_FAULT_TEXT_SIZE 160

enum maze_cause {
	MAZE_FINE,
	MAZE_TOO_LARGE,
	MAZE_NOT_TEXT,
	MAZE_RICH_TEXT,
	MAZE_UNKNOWN_KEY,
	MAZE_BAD_CHARACTER, /* number: its column */
	MAZE_ROW_LENGTH,    /* number: the length */
	MAZE_EXTRA_ROW,
	MAZE_FEW_ROWS,      /* number: how many */
	MAZE_BLOCKED_START, /* number: the column */
	MAZE_FEW_OPEN,      /* number: how many */
	MAZE_ISLAND,        /* number: the column */
	MAZE_CAUSE_COUNT,
};

struct maze_fault {
	enum maze_cause cause;
	int line; /* from 1, as columns are */
	int number;
};

/* The first fault. With none, `maze` can be played. */
struct maze_fault maze_parse(struct maze *maze, const char *bytes, size_t size);

/* The cause and the fix, for a log. */
const char *maze_fault_text(struct maze_fault fault, char out[MAZE_FAULT_TEXT_SIZE]);

#endif
