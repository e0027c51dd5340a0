#include <criterion/criterion.h>

#include "kmsnake/game/match.h"

/* Plays on from here in every way that rounds can go. Returns the most rounds that it took. */
static int longest_from(struct match match)
{
	int lead = match.wins[1] - match.wins[0];
	if (match_is_over(&match)) {
		cr_assert(match.rounds == 7 || max_int(match.wins[0], match.wins[1]) == 3);
		cr_assert_eq(match_winner(&match), lead == 0 ? -1 : lead > 0);
		return match.rounds;
	}
	cr_assert(match.rounds < 7 && match.wins[0] < 3 && match.wins[1] < 3);
	cr_assert_eq(match_winner(&match), -1);
	int longest = 0;
	for (int winner = -1; winner < PLAYERS_MAX; winner++) {
		struct match next = match;
		match_count_round(&next, winner);
		longest = max_int(longest, longest_from(next));
	}
	return longest;
}

Test(match, ends_at_three_wins_or_seven_rounds_however_they_go)
{
	cr_assert_eq(longest_from((struct match){0}), 7);
}
