#include <criterion/criterion.h>

#include "kmsnake/game/match.h"

#define WAYS_FOR_EIGHT_ROUNDS 6561 /* each is won, lost or drawn: a digit in base 3 */

Test(match, ends_at_three_wins_or_seven_rounds_however_they_go)
{
	int longest = 0;
	for (int way = 0; way < WAYS_FOR_EIGHT_ROUNDS; way++) {
		struct match match = {0};
		for (int digits = way; !match_is_over(&match); digits /= 3) {
			if (match.rounds == 7 || max_int(match.wins[0], match.wins[1]) == 3 ||
			    match_winner(&match) != -1)
				cr_assert_fail("way %d goes on after round %d", way, match.rounds);
			match_count_round(&match, digits % 3 - 1);
		}
		int lead = match.wins[1] - match.wins[0];
		cr_assert(match.rounds == 7 || max_int(match.wins[0], match.wins[1]) == 3);
		cr_assert_eq(match_winner(&match), lead == 0 ? -1 : lead > 0);
		longest = max_int(longest, match.rounds);
	}
	cr_assert_eq(longest, 7);
}
