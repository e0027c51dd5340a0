/* What the scenario language has no words for. */

#include <criterion/criterion.h>
#include <stdlib.h>

#include "app/idle.h"
#include "runner/machine.h"

static struct machine *machine;

static void start(void)
{
	machine = machine_create();
}

static void finish(void)
{
	free(machine);
}

TestSuite(app, .init = start, .fini = finish);

static const struct item *find_item(enum item_kind kind, unsigned flags, enum marker marker)
{
	const struct scene *scene = app_scene(&machine->app);
	for (const struct item *item = scene->items + scene->count; item-- > scene->items;)
		if (item->kind == kind && item->flags == flags && item->marker == marker)
			return item;
	return NULL;
}

Test(app, a_faulty_pin_keeps_the_menu_locked_even_in_the_first_minutes)
{
	machine_boot_with(machine, "kiosk = on\noperator_pin = 12");
	machine_key(machine, KEY_F2);
	cr_assert_str_eq(app_screen_name(&machine->app), "title");
	cr_assert_eq(machine->app.model.notice.kind, NOTICE_LOCKED_BY_LINE);
}

Test(app, a_mouse_has_a_cursor_once_it_moves_and_selects_what_it_points_at)
{
	int mouse = machine_plug(machine, DEVICE_MOUSE, "mouse")->id;
	cr_assert_null(find_item(ITEM_MARKER, 0, MARKER_CURSOR));
	struct point wanted = rect_centre(find_item(ITEM_BUTTON, 0, 0)->box);

	app_device_event(&machine->app,
			 &(struct device_event){
				 .kind = DEVICE_EVENT_MOUSE_MOVE,
				 .device = mouse,
				 .position = {(float)wanted.x - 400, (float)wanted.y - 240},
			 });
	cr_assert(rect_contains(find_item(ITEM_MARKER, 0, MARKER_CURSOR)->box, wanted));
	cr_assert(rect_contains(find_item(ITEM_BUTTON, ITEM_SELECTED, 0)->box, wanted));
	machine_key(machine, BTN_LEFT);
	cr_assert_eq(machine->iteration.effects.exit, 0, "the last button is Quit");
}

Test(app, the_first_frame_does_not_ask_for_controls_that_have_not_been_looked_for)
{
	static struct settings settings;
	static const struct records records;
	settings_init(&settings, LANGUAGE_ENGLISH);
	memset(&machine->app, 0, sizeof machine->app);
	app_init(&machine->app, &(struct app_startup){.settings = &settings, .records = &records});
	machine_show(machine, machine->display);
	int items = app_scene(&machine->app)->count;
	app_controls_listed(&machine->app);
	cr_assert_eq(app_scene(&machine->app)->count, items + 1);
}

Test(app, a_key_read_late_counts_for_the_step_in_which_it_was_pressed)
{
	machine_key(machine, KEY_ENTER);
	machine_wait(machine, 1500 + 160);
	app_wake(&machine->app, machine->now + 40);
	machine_key(machine, KEY_UP);
	machine_stall(machine, 40);
	cr_assert(point_equal(machine_game(machine)->snakes[0].head, (struct point){10, 9}));
}

Test(app, a_still_screen_and_sleep_ask_for_no_wake_ups)
{
	cr_assert(machine_set(machine, "sleep_after", "1"));
	cr_assert_eq(app_deadline(&machine->app), 20 * SECOND_MS);
	machine_wait(machine, MINUTE_MS);
	cr_assert_eq(app_deadline(&machine->app), HOUR_MS);
	cr_assert_eq(app_scene(&machine->app)->background, COLOUR_BLACK);
}

Test(app, the_demo_rests_while_there_is_no_display)
{
	machine_wait(machine, 25 * SECOND_MS);
	int steps = machine_game(machine)->steps;
	cr_assert_gt(steps, 0);
	app_set_display(&machine->app, machine->now, NULL);
	machine_wait(machine, 10 * SECOND_MS);
	machine_show(machine, machine->display);
	cr_assert_leq(machine_game(machine)->steps, steps + 1);
}

Test(app, a_slow_display_gets_one_frame_a_step_unless_told_otherwise)
{
	machine->display.slow = true;
	machine_show(machine, machine->display);
	machine_key(machine, KEY_ENTER);
	machine_wait(machine, 1700);
	cr_assert_not(app_scene(&machine->app)->moving);
	cr_assert(machine_set(machine, "smooth", "on"));
	cr_assert(app_scene(&machine->app)->moving);
}

Test(app, an_absurd_display_is_no_reason_to_crash)
{
	static const struct point sizes[] = {{1, 1}, {1, 4000}, {4000, 1}, {128, 64}, {8192, 8192}};
	machine_plug(machine, DEVICE_TOUCHSCREEN, "panel");
	for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
		machine_show(machine, (struct display_facts){.size = sizes[i / 2], .cells = i % 2});
		machine_key(machine, KEY_ENTER);
		for (int seconds = 0; seconds < 80; seconds++) {
			machine_wait(machine, SECOND_MS);
			cr_assert_eq(app_scene(&machine->app)->view.panel.x, sizes[i / 2].x);
		}
		machine_key(machine, KEY_ESC);
	}
}

Test(app, a_tube_gets_square_cells_unless_the_owner_gives_another_shape)
{
	const struct point sizes[] = {{704, 432}, {1920, 240}, {2560, 240}, {506, 240}};
	const struct point *layout = &machine->app.model.view.layout;
	for (int i = 0; i < COUNT_OF(sizes); i++) {
		machine_show(machine, (struct display_facts){.size = sizes[i], .aspect = {4, 3}});
		cr_expect_eq(layout->x * 3, layout->y * 4, "%d", sizes[i].x);
	}
	cr_assert(machine_set(machine, "aspect", "2:1"));
	cr_expect_eq(layout->x, layout->y * 2);
}

Test(app, a_finger_finds_no_button_of_the_screen_before_until_the_new_one_is_drawn)
{
	const struct scene *title = app_scene(&machine->app);
	struct input touch = {.kind = INPUT_TOUCH,
			      .at = rect_centre(find_item(ITEM_BUTTON, ITEM_SELECTED, 0)->box)};
	struct touch_aim *aim = &machine->app.touch_aim;
	struct input late = touch;
	touch_aim_input(aim, title, false, &touch);
	cr_assert_neq(touch.target, 0);
	touch_aim_leave_screen(aim);
	touch_aim_input(aim, title, false, &late);
	cr_assert_eq(late.target, 0);
}

Test(app, a_held_direction_stops_repeating_when_the_machine_falls_asleep)
{
	machine_switch(machine, KEY_DOWN, true);
	int focus = machine->app.ui.focus;
	idle_sleep(&machine->app);
	machine_wait(machine, SECOND_MS);
	cr_assert_eq(machine->app.ui.focus, focus);
}

Test(app, only_the_failure_of_the_newest_save_is_tried_again)
{
	struct autosave autosave;
	autosave_init(&autosave, STORAGE_FINE, 0);
	for (int i = 0; i < 2; i++) {
		autosave_want(&autosave);
		autosave_take(&autosave, 0, 0);
	}
	autosave_report(&autosave, 1, STORAGE_FAILING, 0);
	cr_assert_eq(autosave_due(&autosave, 0), HOUR_MS);
	autosave_report(&autosave, 2, STORAGE_FAILING, 0);
	cr_assert_eq(autosave_due(&autosave, 0), 10 * SECOND_MS);
}

Test(app, a_running_score_that_has_gone_is_no_reason_to_save)
{
	struct autosave autosave;
	autosave_init(&autosave, STORAGE_FINE, 0);
	autosave_want(&autosave);
	autosave_take(&autosave, 0, 5);
	cr_assert_eq(autosave_due(&autosave, 6), 10 * SECOND_MS);
	cr_assert_eq(autosave_due(&autosave, 0), HOUR_MS);
}
