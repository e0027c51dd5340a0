#ifndef KMSNAKE_GAME_REPLAY_H
#define KMSNAKE_GAME_REPLAY_H

/* A whole game, as its parameters, its seed and two bits a move. */

#include "kmsnake/game/game.h"

#define REPLAY_MOVES_MAX 32768 /* three times those of a perfect game */
#define REPLAY_MOVES_A_BYTE 4

struct replay {
	struct game_params params;
	uint64_t seed;
	int move_count; /* one a snake a game_step; those past REPLAY_MOVES_MAX are not kept */
	uint8_t moves[REPLAY_MOVES_MAX / REPLAY_MOVES_A_BYTE];
};

/* A place in a replay. */
struct replay_cursor {
	struct game game;
	int move; /* the next */
	int ms;   /* that the steps so far took, with no pauses, waits or countdowns */
};

void replay_init(struct replay *replay, struct game_params params, uint64_t seed);
void replay_add(struct replay *replay, enum direction move);
enum direction replay_move(const struct replay *replay, int index);

/* It has moves, and has kept them all. */
bool replay_is_whole(const struct replay *replay);

/* The bytes of `moves` that are in use. */
size_t replay_size(const struct replay *replay);

/* Copies only those, so that the rest takes no memory. */
void replay_copy(struct replay *to, const struct replay *from);

struct replay_cursor replay_start(const struct replay *replay);

/* Of a whole replay. False, with no step made, when the moves have run out or the game is over. */
bool replay_step(const struct replay *replay, struct replay_cursor *cursor);

#endif
