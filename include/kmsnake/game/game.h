#ifndef KMSNAKE_GAME_GAME_H
#define KMSNAKE_GAME_GAME_H

/* The rules, as pure functions on a value, for one snake or two. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/base/board.h"
#include "kmsnake/base/random.h"
#include "kmsnake/game/params.h"

#define GAME_START_LENGTH 3
#define GAME_LIVES 3
#define GAME_HALT_MS 1500 /* that the board stays up after a life or a maze */
#define GAME_MAZE_FOODS_TO_WIN 999
#define GAME_ROUND_STEPS 360 /* then the bell ends a game of two */

enum fate {
	FATE_ALIVE,
	FATE_WALL,
	FATE_SELF,
	FATE_WON,
	FATE_ABANDONED,
	FATE_RIVAL, /* ran into the other snake */
	FATE_COUNT,
};

struct snake {
	struct point head, tail;
	enum direction heading; /* of the last step */
	struct point target;    /* and its cell: where a crash was, even off the board */
	enum direction turns[GAME_TURNS_MAX];
	int turn_count;
	int length;
	enum fate fate;
	bool ate;                    /* in the last step, so the tail stood still */
	enum direction tail_heading; /* of the tail's last move */
};

struct game {
	struct game_params params;
	struct board board;
	struct snake snakes[PLAYERS_MAX];
	int steps;
	struct random random;
	int maze_index; /* in params.mazes */

	/* All 0 unless the game goes from maze to maze. */
	int maze;       /* its number, from 1, which rises on when the set repeats */
	int lives;      /* the one in play included */
	int foods;      /* in the whole game */
	int maze_foods; /* in this maze, in any life */
};

static inline bool snake_has_crashed(const struct snake *snake)
{
	return snake->fate == FATE_WALL || snake->fate == FATE_SELF || snake->fate == FATE_RIVAL;
}

/* The way of its next step. */
static inline enum direction snake_next_heading(const struct snake *snake)
{
	return snake->turn_count ? snake->turns[0] : snake->heading;
}

/* The way that it will go once it has taken every turn that it remembers. */
static inline enum direction snake_final_heading(const struct snake *snake)
{
	return snake->turn_count ? snake->turns[snake->turn_count - 1] : snake->heading;
}

struct game game_new(struct game_params params, uint64_t seed);

/* A one-player game from a board that board_parse() accepted, whatever size `params` gives.
 * The snake's target is the cell that it faces. */
struct game game_from_board(const struct board *board, struct game_params params, uint64_t seed);

/* Remembers the turn if there is room and it is at a right angle to the last one. */
struct game game_turn(struct game game, int player, enum direction direction);

struct game game_forget_turns(struct game game, int player);

/* If that turn would be dropped for want of room, forgets the last one. */
struct game game_make_room_for_turn(struct game game, int player, enum direction direction);

/* The game one step later. After a fatal step the board is as it was before, but that each head
 * faces the way it tried to go. A finished game stays as it is. The step after a halt moves
 * nothing: it lays the next board, with a new snake. So moves alone carry a game through all
 * its lives. */
struct game game_step(struct game game);

/* Whether a lone snake would survive a step that way, were it to forget its turns. */
bool game_way_is_safe(const struct game *game, enum direction way);

struct game game_abandon(struct game game);

bool game_is_over(const struct game *game);
bool game_bell_has_rung(const struct game *game);

/* A life is lost or a maze is cleared, and the game will go on. The snake's fate says which. */
bool game_is_halted(const struct game *game);

/* The maze that is on the board, or NULL. */
const struct maze *game_maze(const struct game *game);

/* That clear the present maze. */
int game_foods_needed(const struct game *game);

int game_score(const struct game *game);
int game_step_ms(const struct game *game);

/* Of a finished two-player round: the survivor, or at the bell the longer; -1 for a draw. */
int game_winner(const struct game *game);

/* "wall", "self", "won", "abandoned": as in the log and the state file. */
const char *fate_name(enum fate fate);

#endif
