#include <criterion/criterion.h>
#include <stdlib.h>

#include "scenario/machine.h"

/* That leaves half of the three minutes for demos of other kinds. */
Test(attract, a_full_board_is_shown_within_90_s_of_demo_at_20_frames_a_second_at_most)
{
	for (int seed = 1; seed <= 4; seed++) {
		struct machine *machine = machine_create();
		struct app *app = &machine->app;
		hook_seed(app, (uint64_t)seed);
		machine_set(machine, "wrap", seed % 2 ? "off" : "on");
		int64_t shown = 0;
		int ticks = 0;
		while (app->model.demo.phase != PHASE_OVER && shown <= 90 * SECOND_MS) {
			int64_t wait = app_deadline(app) - machine->now;
			shown += app->ui.screen == SCREEN_DEMO ? wait : 0;
			ticks += app->ui.screen == SCREEN_DEMO;
			machine_wait(machine, wait);
		}
		cr_assert_eq(app->model.demo.game.snakes[0].length, GAME_SIDE * GAME_SIDE);
		cr_assert_leq(shown, 90 * SECOND_MS);
		cr_assert_leq(ticks, shown * 20 / SECOND_MS);
		machine_wait(machine, 3500);
		cr_assert(app->ui.screen == SCREEN_DEMO && app->model.demo.phase == PHASE_OVER);
		free(machine);
	}
}
