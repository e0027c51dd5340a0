#include "kmsnake/game/replay.h"

#include <string.h>

static int shift_of(int index)
{
	return index % REPLAY_MOVES_A_BYTE * 2;
}

void replay_init(struct replay *replay, struct game_params params, uint64_t seed)
{
	replay->params = params;
	replay->seed = seed;
	replay->move_count = 0;
}

void replay_add(struct replay *replay, enum direction move)
{
	int index = replay->move_count++;
	if (index >= REPLAY_MOVES_MAX)
		return;
	uint8_t *byte = &replay->moves[index / REPLAY_MOVES_A_BYTE];
	*byte = (uint8_t)(shift_of(index) ? *byte | move << shift_of(index) : move);
}

enum direction replay_move(const struct replay *replay, int index)
{
	return (enum direction)(replay->moves[index / REPLAY_MOVES_A_BYTE] >> shift_of(index) & 3);
}

bool replay_is_whole(const struct replay *replay)
{
	return replay->move_count > 0 && replay->move_count <= REPLAY_MOVES_MAX;
}

size_t replay_size(const struct replay *replay)
{
	int kept = min_int(replay->move_count, REPLAY_MOVES_MAX);
	return (size_t)(kept + REPLAY_MOVES_A_BYTE - 1) / REPLAY_MOVES_A_BYTE;
}

void replay_copy(struct replay *to, const struct replay *from)
{
	memcpy(to, from, offsetof(struct replay, moves) + replay_size(from));
}

struct replay_cursor replay_start(const struct replay *replay)
{
	return (struct replay_cursor){.game = game_new(replay->params, replay->seed)};
}

bool replay_step(const struct replay *replay, struct replay_cursor *cursor)
{
	struct game *game = &cursor->game;
	if (cursor->move >= replay->move_count || game_is_over(game))
		return false;
	cursor->ms += game_is_halted(game) ? GAME_HALT_MS : game_step_ms(game);
	for (int player = 0; player < game->params.players; player++)
		*game = game_turn(*game, player, replay_move(replay, cursor->move++));
	*game = game_step(*game);
	return true;
}
