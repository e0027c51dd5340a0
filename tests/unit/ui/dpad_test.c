#include <criterion/criterion.h>
#include <stdlib.h>

#include "kmsnake/base/random.h"
#include "runner/proofread.h"
#include "runner/script.h"
#include "support/screen_shapes.h"
#include "ui/widgets/layout.h"

struct bench {
	struct script script;
	const char *shape;
	struct rect keys[DIRECTION_COUNT], pause;
	int finger; /* its width */
};

static void follow(struct bench *bench, const char *lines)
{
	char line[SCRIPT_LINE_SIZE];
	snprintf(line, sizeof line, "repeat 1 %s", lines);
	cr_assert(script_follow(&bench->script, line), "%s: %s", bench->shape, bench->script.fault);
}

/* Returns whether there is a D-pad. */
static bool find_buttons(struct bench *bench)
{
	struct app *app = &bench->script.machine->app;
	const struct scene *scene = app_scene(app);
	bench->finger = layout_make(&app->model, &app->font, NULL).touch;
	for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
		if (item->kind == ITEM_BUTTON && item->target >= TARGET_DPAD)
			bench->keys[item->target - TARGET_DPAD] = item->box;
		else if (item->kind == ITEM_BUTTON)
			bench->pause = item->box;
	}
	return !rect_is_empty(bench->keys[0]);
}

/* In a game at each shape that has a D-pad, free and paid for, in both languages. */
static void each_dpad(void (*check)(struct bench *bench))
{
	static const char *const machines[] = {
		"set language en",
		"set language ko",
		"set kiosk on;set bind.coin KEY_5;set coins_per_game 1;key KEY_5;wait 50;key KEY_5",
	};
	for (int kind = 0; kind < COUNT_OF(machines); kind++) {
		int checked = 0;
		for (int shape = 0; shape < SCREEN_SHAPES; shape++) {
			struct bench bench = {{.machine = machine_create()},
					      .shape = screen_shapes[shape]};
			follow(&bench, bench.shape);
			follow(&bench, machines[kind]);
			follow(&bench, "set wrap on;touchscreen;key KEY_ENTER;until play");
			if (find_buttons(&bench)) {
				check(&bench);
				checked++;
			}
			free(bench.script.machine);
		}
		cr_expect_geq(checked, 8, "only %d shapes have a D-pad", checked);
	}
}

static struct rect within(struct rect box, int reach)
{
	return rect_inset(box, -reach, -reach);
}

static void check_distance(struct bench *bench)
{
	for (int key = 0; key < DIRECTION_COUNT; key++)
		cr_expect_not(rect_overlaps(within(bench->keys[key], bench->finger), bench->pause),
			      "%s", bench->shape);
}

Test(dpad, pause_is_a_fingers_width_from_every_key)
{
	each_dpad(check_distance);
}

static void check_paused_buttons(struct bench *bench)
{
	struct app *app = &bench->script.machine->app;
	follow(bench, "key KEY_P;expect screen=paused");
	const char *fault = proofread(app);
	cr_expect_null(fault, "%s: %s", bench->shape, fault);

	const struct scene *scene = app_scene(app);
	int resume = scene_target_at(scene,
				     rect_centre(script_find_text(&bench->script, "Resume")->box));
	int others = 0;
	for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
		if (item->kind != ITEM_BUTTON || item->target == resume)
			continue;
		struct rect near = within(item->box, bench->finger);
		others++;
		cr_expect_not(rect_overlaps(near, bench->pause), "%s", bench->shape);
		for (int key = 0; key < DIRECTION_COUNT; key++)
			cr_expect_not(rect_overlaps(near, bench->keys[key]), "%s", bench->shape);
	}
	cr_expect_eq(others, 2, "%s", bench->shape);
}

Test(dpad, what_ends_a_paused_game_is_a_fingers_width_from_the_keys_and_from_pause)
{
	each_dpad(check_paused_buttons);
}

static void tap_near(struct bench *bench, struct rect box, struct random *random)
{
	struct machine *machine = bench->script.machine;
	box = within(box, bench->finger - 1);
	struct point at = {box.x + random_below(random, box.w),
			   box.y + random_below(random, box.h)};
	at = view_layout_to_panel(&machine->app.model.view, at);
	machine_finger(machine, DEVICE_EVENT_TOUCH_DOWN, 0, at);
	machine_finger(machine, DEVICE_EVENT_TOUCH_UP, 0, at);
}

/* With wrap, a snake as short as this cannot die. */
static void check_taps(struct bench *bench)
{
	struct machine *machine = bench->script.machine;
	const struct model *model = &machine->app.model;
	struct random random = {1};
	for (int tap = 0; tap < 200; tap++) {
		if (tap % 4 == 0)
			app_interrupt(&machine->app, machine->now);
		int key = random_below(&random, DIRECTION_COUNT + 1);
		tap_near(bench, key < DIRECTION_COUNT ? bench->keys[key] : bench->pause, &random);
		machine_wait(machine, random_below(&random, 400));
		if (!run_is_unfinished(&model->current.run) || model->records.books.games != 1)
			cr_assert_fail("%s: tap %d ended the game", bench->shape, tap);
	}
}

Test(dpad, no_run_of_taps_that_miss_by_up_to_a_finger_ends_a_game)
{
	each_dpad(check_taps);
}

/* Every point of every key, for as long as the result is up. */
static void check_late_taps(struct bench *bench)
{
	struct machine *machine = bench->script.machine;
	const struct model *model = &machine->app.model;
	int credits = model->records.wallet.credits;
	follow(bench, "set wrap off;until over");
	for (int tap = 0; tap < 40; tap++) {
		const struct scene *scene = app_scene(&machine->app);
		struct rect key = bench->keys[tap % DIRECTION_COUNT];
		for (const struct item *item = scene->items; item < scene->items + scene->count;
		     item++)
			cr_assert(item->kind != ITEM_BUTTON || item->target >= TARGET_DPAD ||
					  !rect_overlaps(item->box, key),
				  "%s", bench->shape);
		struct point at = view_layout_to_panel(&model->view, rect_centre(key));
		machine_finger(machine, DEVICE_EVENT_TOUCH_DOWN, 0, at);
		machine_finger(machine, DEVICE_EVENT_TOUCH_UP, 0, at);
		machine_wait(machine, 100);
	}
	cr_expect(machine->app.ui.screen == SCREEN_OVER && model->records.wallet.credits == credits,
		  "%s", bench->shape);
	follow(bench, "set initials off;tap Play again;expect screen=countdown");
	cr_expect_eq(model->records.wallet.credits, credits - model_takes_coins(model));
}

Test(dpad, a_late_tap_where_a_key_was_meets_no_button_and_spends_no_credit)
{
	each_dpad(check_late_taps);
}
