#include "kmsnake/game/match.h"

void match_count_round(struct match *match, int winner)
{
	match->rounds++;
	if (winner >= 0)
		match->wins[winner]++;
}

bool match_is_over(const struct match *match)
{
	return max_int(match->wins[0], match->wins[1]) >= MATCH_ROUNDS_TO_WIN ||
	       match->rounds >= MATCH_ROUNDS_MAX;
}

int match_winner(const struct match *match)
{
	if (!match_is_over(match) || match->wins[0] == match->wins[1])
		return -1;
	return match->wins[1] > match->wins[0];
}
