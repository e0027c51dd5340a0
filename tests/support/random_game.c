#include "random_game.h"

#include "greedy_bot.h"

#define LAPSE_STEPS 12

void random_game_play(struct run *run, enum rules rules, int care, struct random *random)
{
	run->seats[0].kind = SEAT_CONTROLS;
	run_new_game(run, game_params_of(rules, random_below(random, 2), 1), random_next(random));
	bool may_give_up = random_below(random, 3) == 0;
	int lapse = 0;
	for (int64_t now = 0; run->phase != PHASE_OVER;) {
		if (run->phase == PHASE_PAUSED)
			run_count_down(run, now);
		if (random_below(random, care) == 0)
			lapse = LAPSE_STEPS;
		if (lapse-- > 0)
			run_steer(run, 0, (enum direction)random_below(random, DIRECTION_COUNT),
				  now);
		else
			run_steer(run, 0, greedy_bot_choose(&run->game, random), now);
		now = run->due;
		run_advance(run, now, NULL);
		if (run->phase == PHASE_OVER || random_below(random, care) != 0)
			continue;
		if (may_give_up && random_below(random, 3) == 0) {
			run->game = game_abandon(run->game);
			run_stand(run, PHASE_OVER, TIME_NEVER);
		} else {
			run_stand(run, PHASE_PAUSED, TIME_NEVER);
		}
	}
}
