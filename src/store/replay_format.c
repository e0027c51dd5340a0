#include "kmsnake/store/replay_format.h"

#include <string.h>

static const char magic[] = {'k', 'm', 's', 'n', 'a', 'k', 'e', 1};

/* Where each field of the header begins. */
enum {
	AT_WRAP = sizeof magic,
	AT_SEED = AT_WRAP + 1,
	AT_COUNT = AT_SEED + 8,
	AT_MOVES = AT_COUNT + 4,
};
_Static_assert(AT_MOVES == REPLAY_HEADER_SIZE, "the moves follow the header");

/* The lowest byte comes first. */
static void put_number(char *bytes, int from, int to, uint64_t number)
{
	for (int at = from; at < to; at++, number >>= 8)
		bytes[at] = (char)number;
}

static uint64_t get_number(const char *bytes, int from, int to)
{
	uint64_t number = 0;
	for (int at = to - 1; at >= from; at--)
		number = number << 8 | (unsigned char)bytes[at];
	return number;
}

size_t replay_format(const struct replay *replay, char out[REPLAY_FILE_SIZE_MAX])
{
	memcpy(out, magic, sizeof magic);
	put_number(out, AT_WRAP, AT_SEED, replay->params.wrap);
	put_number(out, AT_SEED, AT_COUNT, replay->seed);
	put_number(out, AT_COUNT, AT_MOVES, (uint64_t)replay->move_count);
	memcpy(out + AT_MOVES, replay->moves, replay_size(replay));
	return AT_MOVES + replay_size(replay);
}

bool replay_parse(struct replay *replay, enum rules rules, const char *bytes, size_t size)
{
	if (size < AT_MOVES || memcmp(bytes, magic, sizeof magic) != 0)
		return false;
	uint64_t wrap = get_number(bytes, AT_WRAP, AT_SEED);
	uint64_t count = get_number(bytes, AT_COUNT, AT_MOVES);
	if (wrap > 1 || count == 0 || count > REPLAY_MOVES_MAX ||
	    size - AT_MOVES != (count + REPLAY_MOVES_A_BYTE - 1) / REPLAY_MOVES_A_BYTE)
		return false;
	replay_init(replay, game_params_of(rules, wrap, 1), get_number(bytes, AT_SEED, AT_COUNT));
	replay->move_count = (int)count;
	memcpy(replay->moves, bytes + AT_MOVES, size - AT_MOVES);
	return true;
}
