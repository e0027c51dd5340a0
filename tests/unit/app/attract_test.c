#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#include "kmsnake/gfx/painter.h"
#include "runner/script.h"
#include "support/screen_shapes.h"
#include "ui/widgets/hints.h"

static bool has_filled_open_board(const struct run *demo)
{
	return demo->phase == PHASE_OVER && !demo->game.params.mazes;
}

/* Three slides on the open board, and two mazes between them. */
Test(attract, a_full_board_is_shown_within_150_s_of_demo_at_20_frames_a_second_at_most)
{
	for (int seed = 1; seed <= 4; seed++) {
		struct machine *machine = machine_create();
		struct app *app = &machine->app;
		hook_seed(app, (uint64_t)seed);
		machine_set(machine, "wrap", seed % 2 ? "off" : "on");
		int64_t shown = 0;
		int ticks = 0;
		while (!has_filled_open_board(&app->model.demo) && shown <= 150 * SECOND_MS) {
			int64_t wait = app_deadline(app) - machine->now;
			shown += app->ui.screen == SCREEN_DEMO ? wait : 0;
			ticks += app->ui.screen == SCREEN_DEMO;
			machine_wait(machine, wait);
		}
		cr_assert_eq(app->model.demo.game.snakes[0].length, GAME_SIDE * GAME_SIDE);
		cr_assert_leq(shown, 150 * SECOND_MS);
		cr_assert_leq(ticks, shown * 20 / SECOND_MS);
		machine_wait(machine, 3500);
		cr_assert(app->ui.screen == SCREEN_DEMO && app->model.demo.phase == PHASE_OVER);
		free(machine);
	}
}

Test(attract, every_second_demo_is_a_maze_and_the_mazes_vary)
{
	struct machine *machine = machine_create();
	const struct game *game = &machine->app.model.demo.game;
	unsigned seen = 0;
	for (int demo = 0; demo < 10; demo++) {
		while (machine->app.ui.screen != SCREEN_DEMO)
			machine_wait(machine, SECOND_MS);
		struct point wall;
		cr_assert_eq(board_find(&game->board, CELL_WALL, &wall), demo % 2);
		cr_assert_geq(game->snakes[0].length, 40);
		seen |= demo % 2 ? 1U << game->maze_index : 0;
		machine_wait(machine, 2 * SECOND_MS);
		cr_assert_eq(game->snakes[0].fate, FATE_ALIVE);
		machine_switch(machine, KEY_X, true);
		machine_switch(machine, KEY_X, false);
	}
	cr_assert_geq(__builtin_popcount(seen), 3);
	free(machine);
}

static bool is_on_one_line(struct machine *machine, const char *word)
{
	const struct scene *scene = app_scene(&machine->app);
	for (const struct item *item = scene->items; item < scene->items + scene->count; item++)
		if (strstr(item->text, word))
			return true;
	return false;
}

Test(attract, no_word_of_the_invitation_is_broken_beside_a_small_demo)
{
	struct machine *machine = machine_create();
	machine_unplug(machine, machine_find(machine, DEVICE_KEYBOARD, NULL));
	machine_plug(machine, DEVICE_TOUCHSCREEN, "glass");
	machine_show(machine, (struct display_facts){.size = {320, 240}});
	machine_wait(machine, 21 * SECOND_MS);
	cr_assert_eq(machine->app.ui.screen, SCREEN_DEMO);
	for (int language = 0; language < language_count; language++) {
		machine_set(machine, "language", language_rows[language].code);
		struct phrase invitation = hint_invitation(&machine->app.model);
		for (char *word = strtok(invitation.text, " "); word; word = strtok(NULL, " "))
			cr_expect(is_on_one_line(machine, word), "%s", word);
	}
	free(machine);
}

static bool has_board(const struct scene *scene)
{
	for (int i = 0; i < scene->count; i++)
		if (scene->items[i].kind == ITEM_BOARD && scene->items[i].flags & ITEM_FRAMED)
			return true;
	return false;
}

Test(attract, only_a_kiosks_title_has_a_live_game_and_it_follows_the_chosen_rules)
{
	struct machine *machine = machine_create();
	struct app *app = &machine->app;
	struct point at;
	cr_assert_not(has_board(app_scene(app)));
	cr_assert_geq(app_deadline(app) - machine->now, 10 * SECOND_MS);
	machine_set(machine, "kiosk", "on");
	machine_wait(machine, SECOND_MS);
	cr_assert(has_board(app_scene(app)) && app_scene(app)->moving);
	cr_assert_not(board_find(&app_scene(app)->board.grid, CELL_WALL, &at) ||
		      app_scene(app)->board.wrap);
	machine_set(machine, "rules", "maze");
	machine_set(machine, "wrap", "on");
	machine_wait(machine, 1);
	cr_assert(board_find(&app_scene(app)->board.grid, CELL_WALL, &at) &&
		  app_scene(app)->board.wrap);
	free(machine);
}

Test(attract, no_slide_stands_still_for_a_second_and_the_demo_always_says_that_it_is_one)
{
	static struct scene before;
	for (int shape = 0; shape < SCREEN_SHAPES; shape++) {
		struct script script = {.machine = machine_create()};
		struct app *app = &script.machine->app;
		cr_assert(
			script_follow(&script, screen_shapes[shape]) &&
			script_follow(
				&script,
				"set kiosk on;set initials off;set smooth off;key KEY_1;grow 5;until demo"));
		int64_t changed = script.machine->now;
		for (int64_t end = changed + 80 * SECOND_MS; script.machine->now < end;) {
			scene_copy(&before, app_scene(app));
			machine_wait(script.machine, app_deadline(app) - script.machine->now);
			cr_assert_lt(script.machine->now - changed, SECOND_MS, "%s",
				     app_screen_name(app));
			struct damage damage;
			damage_between(&damage, &app->font, &before, app_scene(app));
			changed = damage.count ? script.machine->now : changed;
			cr_assert(app->ui.screen != SCREEN_DEMO ||
					  is_on_one_line(script.machine, "Demo"),
				  "%s", screen_shapes[shape]);
		}
		free(script.machine);
	}
}

Test(attract, the_picture_moves_from_lap_to_lap_so_that_it_does_not_burn_in)
{
	struct script script = {.machine = machine_create()};
	struct rect names[2];
	for (int lap = 0; lap < COUNT_OF(names); lap++) {
		cr_assert(script_follow(&script, "until demo"));
		names[lap] = script_find_text(&script, "SNAKE")->box;
		cr_assert(script_follow(&script, "stall 30000;until title"));
	}
	cr_assert_neq(names[0].x, names[1].x);
	free(script.machine);
}
