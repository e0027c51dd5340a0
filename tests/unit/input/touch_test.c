#include <string.h>

#include "rig.h"

static int panel;

static void plug_panel(void)
{
	rig_init();
	panel = rig_plug("pi-touch-7inch");
}

TestSuite(touch, .init = plug_panel);

static const char *land(int finger, int x, int y)
{
	return rig_point(panel, DEVICE_EVENT_TOUCH_DOWN, finger, x, y);
}

static const char *move(int finger, int x, int y)
{
	return rig_point(panel, DEVICE_EVENT_TOUCH_MOVE, finger, x, y);
}

static const char *lift(int finger)
{
	return rig_point(panel, DEVICE_EVENT_TOUCH_UP, finger, 0, 0);
}

static void assert_at(int x, int y)
{
	cr_assert(point_equal(rig.last.at, (struct point){x, y}), "at %d,%d, not %d,%d",
		  rig.last.at.x, rig.last.at.y, x, y);
}

static void use_view(struct point size, int rotation, int margin)
{
	rig.options.view = view_make(size, rotation, margin, (struct point){0, 0});
	rig_configure();
}

Test(touch, a_tap_that_jitters_is_a_tap_where_it_landed)
{
	assert_made(land(0, 100, 200), "touch");
	assert_made(move(0, 112, 190), "");
	assert_made(lift(0), "tap");
	assert_at(100, 200);
}

Test(touch, a_swipe_turns_before_the_finger_lifts_and_one_drag_makes_several)
{
	land(0, 400, 240);
	assert_made(move(0, 400, 200), "swipe.up");
	assert_made(move(0, 405, 100), "");
	assert_made(move(0, 365, 100), "swipe.left");
	assert_made(move(0, 365, 140), "swipe.down");
	assert_made(move(0, 405, 140), "swipe.right");
	assert_made(lift(0), "lift");
}

Test(touch, a_slow_slanting_drag_is_one_turn)
{
	land(0, 100, 100);
	assert_made(move(0, 130, 125), "swipe.right");
	for (int step = 1; step < 100; step++)
		assert_made(move(0, 130 + 3 * step, 125 + 3 * step + step % 2), "");
}

Test(touch, a_resting_palm_blocks_nothing_and_presses_nothing_when_it_goes)
{
	land(0, 700, 400);
	land(1, 100, 100);
	assert_made(move(0, 704, 402), "");
	assert_made(move(1, 100, 160), "swipe.down");
	lift(1);
	land(1, 50, 60);
	assert_made(lift(1), "tap");
	assert_at(50, 60);
	rig.now += 5000;
	assert_made(lift(0), "lift");
}

Test(touch, a_whole_hand_on_the_glass_still_leaves_room_for_a_finger)
{
	for (int finger = 0; finger < FINGERS_MAX; finger++)
		land(finger, 700, 400);
	assert_made(land(FINGERS_MAX, 10, 10), "lift touch");
	assert_made(lift(FINGERS_MAX), "tap");
}

Test(touch, a_cancelled_or_unplugged_finger_is_no_tap)
{
	land(0, 1, 1);
	land(1, 2, 2);
	assert_made(rig_point(panel, DEVICE_EVENT_TOUCH_CANCEL, 0, 0, 0), "lift");
	assert_made(lift(0), "");
	assert_made(rig_happen(panel, DEVICE_EVENT_REMOVED), "lift");
	cr_assert_eq(rig_summary().count[DEVICE_TOUCHSCREEN], 0);
}

Test(touch, corners_and_swipes_follow_the_picture_at_every_rotation)
{
	static const struct {
		int rotation;
		struct point top_left, top_right; /* of the picture, on the panel */
	} turns[] = {
		{0, {0, 0}, {719, 0}},
		{90, {719, 0}, {719, 1279}},
		{180, {719, 1279}, {0, 1279}},
		{270, {0, 1279}, {0, 0}},
	};
	for (int i = 0; i < COUNT_OF(turns); i++) {
		use_view((struct point){720, 1280}, turns[i].rotation, 0);
		land(0, turns[i].top_left.x, turns[i].top_left.y);
		assert_at(0, 0);
		assert_made(move(0, turns[i].top_right.x, turns[i].top_right.y), "swipe.right");
		assert_at(rig.options.view.layout.x - 1, 0);
		lift(0);
	}
}

Test(touch, the_matrix_mends_a_swapped_and_mirrored_panel_but_not_the_raw_reading)
{
	rig.options.touch_matrix = (struct touch_matrix){{0, 1, 0, -1, 0, 1}};
	rig_configure();
	land(0, 200, 240);
	assert_at(400, 360);
	cr_assert(rig.last.raw.x == 0.25F && rig.last.raw.y == 0.5F);
}

Test(touch, the_margin_and_readings_beyond_the_range_land_on_the_edge)
{
	use_view((struct point){800, 480}, 0, 10);
	land(0, 90, 58);
	assert_at(10, 10);
	land(0, 20, 9000);
	assert_at(0, 383);
}

Test(touch, the_last_view_stays_while_there_is_no_display)
{
	controls_configure(&rig.controls,
			   &(struct controls_options){.touch_matrix = {{1, 0, 0, 0, 1, 0}}});
	land(0, 700, 400);
	assert_at(700, 400);
}

Test(touch, on_a_resistive_panel_a_lone_outlier_anywhere_in_a_swipe_changes_nothing)
{
	static const struct point strays[] = {{40, 0}, {-60, 10}, {0, -90}, {390, 200}, {0, 150}};
	panel = rig_plug("ads7846-resistive");
	rig.frame_ms = 10;
	for (int stray = 0; stray < COUNT_OF(strays); stray++) {
		for (int after = 1; after <= 10; after++) {
			char made[128] = "";
			land(0, 400, 100);
			for (int sample = 1; sample <= 10; sample++) {
				int y = 100 + 10 * sample;
				strncat(made, move(0, 400, y), 16);
				if (sample == after)
					strncat(made,
						move(0, 400 + strays[stray].x, y + strays[stray].y),
						16);
			}
			assert_made(lift(0), "lift");
			assert_made(made, "swipe.down");
		}
	}
}

Test(touch, a_fast_swipe_on_a_resistive_panel_is_one_sample_late_and_a_capacitive_one_is_not)
{
	land(0, 100, 100);
	assert_made(move(0, 500, 100), "swipe.right");
	panel = rig_plug("ads7846-resistive");
	land(0, 100, 100);
	assert_made(move(0, 200, 100), "");
	assert_made(move(0, 300, 100), "swipe.right");
}

static const char *point_at(int x, int y)
{
	return rig_point(panel, DEVICE_EVENT_MOUSE_AT, 0, x, y);
}

Test(touch, a_panel_that_poses_as_a_mouse_taps_and_swipes_with_no_cursor)
{
	panel = rig_plug("egalax-absolute-mouse");
	for (int x = 100; x < 700; x += 50) {
		assert_made(point_at(x, 100), "");
		assert_made(rig_press(panel, "BTN_LEFT"), "touch tap");
		assert_at(x, 100);
	}
	rig_send(panel, "BTN_LEFT=1");
	for (int y = 110; y < 400; y += 10)
		assert_made(point_at(650, y), y == 130 ? "swipe.down" : "");
	assert_made(rig_send(panel, "BTN_LEFT=0"), "lift");
	cr_assert_not(rig_summary().cursor_shown);
}

Test(touch, an_absolute_mouse_that_hovers_gets_a_cursor)
{
	panel = rig_plug("egalax-absolute-mouse");
	for (int x = 100; x <= 120; x++)
		point_at(x, 100);
	cr_assert(rig_summary().cursor_shown && rig_summary().cursor.x == 120);
}

static const char *roll(int mouse, float x, float y)
{
	return rig_event((struct device_event){
		.kind = DEVICE_EVENT_MOUSE_MOVE, .device = mouse, .position = {x, y}});
}

Test(touch, a_mouse_has_a_cursor_from_its_first_move_until_it_goes)
{
	int mouse = rig_plug("usb-mouse");
	assert_made(rig_press(mouse, "BTN_LEFT"), "");
	cr_assert_not(rig_summary().cursor_shown);
	assert_made(roll(mouse, 10, -5000), "hover.up");
	cr_assert(rig_summary().cursor_shown);
	assert_made(rig_press(mouse, "BTN_LEFT"), "touch tap");
	assert_at(410, 0);
	rig_send(mouse, "BTN_LEFT=1");
	assert_made(roll(mouse, -50, 0), "swipe.left");
	assert_made(rig_happen(mouse, DEVICE_EVENT_REMOVED), "lift");
	cr_assert_not(rig_summary().cursor_shown);
}

Test(touch, a_finger_puts_the_cursor_away)
{
	roll(rig_plug("usb-mouse"), 1, 1);
	land(0, 5, 5);
	cr_assert_not(rig_summary().cursor_shown);
}

/* Infrared frames, as each of the three kinds of node. */
static const char *const frames[] = {"infrared-frame", "ads7846-resistive", "pi-touch-7inch"};

static bool is_mouse(int frame)
{
	return strcmp(frames[frame], "infrared-frame") == 0;
}

static const char *frame_press(int frame, int x, int y)
{
	if (!is_mouse(frame))
		return land(0, x, y);
	point_at(x, y);
	return rig_send(panel, "BTN_LEFT=1");
}

static const char *frame_move(int frame, int x, int y)
{
	return is_mouse(frame) ? point_at(x, y) : move(0, x, y);
}

static const char *frame_lift(int frame)
{
	return is_mouse(frame) ? rig_send(panel, "BTN_LEFT=0") : lift(0);
}

/* Its first touch begins in the corner, and ends at 100,100. */
static void plug_frame(int frame, int report_ms)
{
	panel = rig_plug(frames[frame]);
	rig.frame_ms = report_ms;
	frame_press(frame, 0, 0);
	frame_move(frame, 100, 100);
	assert_made(frame_lift(frame), "tap");
	assert_at(100, 100);
}

Test(touch, a_press_that_comes_before_its_position_lands_there_and_nowhere_else)
{
	static const struct point places[] = {{700, 400}, {170, 170}, {105, 110}};
	for (int frame = 0; frame < COUNT_OF(frames); frame++) {
		for (int ms = 1; ms <= 32; ms *= 2) {
			for (const struct point *to = places; to < places + COUNT_OF(places);
			     to++) {
				plug_frame(frame, ms);
				assert_made(frame_press(frame, 100, 100), "");
				assert_made(frame_move(frame, to->x, to->y), "touch");
				assert_at(to->x, to->y);
				assert_made(frame_lift(frame), "tap");
				assert_at(to->x, to->y);
				rig_happen(panel, DEVICE_EVENT_REMOVED);
			}
		}
	}
}

Test(touch, a_late_position_may_come_an_axis_at_a_time_and_a_swipe_starts_from_it)
{
	for (int frame = 0; frame < COUNT_OF(frames); frame++) {
		plug_frame(frame, 8);
		frame_press(frame, 100, 100);
		assert_made(frame_move(frame, 600, 100), "");
		assert_made(frame_move(frame, 600, 300), "touch");
		assert_made(frame_move(frame, 585, 300), "");
		assert_made(frame_move(frame, 570, 300), "swipe.left");
		assert_made(frame_lift(frame), "lift");
	}
}

Test(touch, a_finger_that_really_lands_where_the_last_one_left_taps_and_swipes)
{
	for (int frame = 0; frame < COUNT_OF(frames); frame++) {
		plug_frame(frame, 8);
		frame_press(frame, 100, 100);
		assert_made(frame_lift(frame), "touch tap");

		frame_press(frame, 100, 100);
		struct device_event due = controls_due(&rig.controls);
		cr_assert_leq(due.time, rig.now + 40);
		assert_made(rig_event(due), "touch");
		assert_made(frame_lift(frame), "tap");

		frame_press(frame, 100, 100);
		assert_made(frame_move(frame, 100, 110), "");
		assert_made(frame_move(frame, 100, 120), "touch");
		assert_made(frame_move(frame, 100, 130), "swipe.down");
		frame_lift(frame);
	}
}

Test(touch, a_frame_may_go_back_to_its_corner_between_touches)
{
	for (int frame = 0; frame < COUNT_OF(frames); frame++) {
		plug_frame(frame, 8);
		assert_made(frame_press(frame, 0, 0), "");
		assert_made(frame_move(frame, 50, 60), "touch");
		assert_made(frame_lift(frame), "tap");
	}
}

Test(touch, a_leap_from_anywhere_just_after_the_press_and_then_rest_is_the_landing)
{
	panel = rig_plug("infrared-frame");
	rig.frame_ms = 8;
	point_at(400, 240);
	assert_made(rig_send(panel, "BTN_LEFT=1"), "touch");
	assert_made(point_at(700, 100), "");
	assert_made(rig_event(controls_due(&rig.controls)), "lift touch");
	assert_made(rig_send(panel, "BTN_LEFT=0"), "tap");
	assert_at(700, 100);
}

/* Returns the ways that it steered in that time, each once. */
static unsigned keep_rolling(int mouse, float x, float y, int ms)
{
	unsigned ways = 0;
	for (int64_t end = rig.now + ms; rig.now < end;) {
		roll(mouse, x, y);
		ways |= rig.last.actions;
	}
	return ways;
}

Test(touch, a_ball_that_coasts_to_a_stop_steers_no_more_once_any_other_control_has)
{
	static const struct touch_point speeds[] = {{9, 0}, {-40, 3}, {7, -6}, {0, 2}};
	int ball = rig_plug("usb-mouse");
	int other_ball = rig_plug("spinner");
	int keys = rig_plug("ultimarc-ipac2");
	rig.frame_ms = 8;
	for (int control = 0; control < 3; control++) {
		for (const struct touch_point *v = speeds; v < speeds + COUNT_OF(speeds); v++) {
			rig.now += SECOND_MS;
			cr_assert(keep_rolling(ball, v->x, v->y, 200));
			if (control == 0)
				rig_press(keys, "KEY_UP");
			else if (control == 1)
				roll(other_ball, 30, 0);
			else
				land(0, 10, 10), lift(0);
			for (int left = 100; left > 0; left--) {
				float share = (float)(left * left) / 10000;
				cr_assert_eq(keep_rolling(ball, v->x * share, v->y * share, 40), 0,
					     "control %d, at %d", control, left);
			}
		}
	}
}

Test(touch, a_coasting_ball_steers_again_when_it_is_turned_or_has_stopped)
{
	int ball = rig_plug("usb-mouse");
	int keys = rig_plug("ultimarc-ipac2");
	rig.frame_ms = 8;
	keep_rolling(ball, 6, 0, 200);
	rig_press(keys, "KEY_UP");
	cr_assert_eq(keep_rolling(ball, 6, 2, 1000), 0);
	cr_assert_eq(keep_rolling(ball, -6, 0, 40), ACTION_BIT(ACTION_LEFT));
	rig_press(keys, "KEY_UP");
	cr_assert_eq(keep_rolling(ball, -1, 6, 40), ACTION_BIT(ACTION_DOWN));
	rig_press(keys, "KEY_LEFT");
	rig.now += 200;
	cr_assert_eq(keep_rolling(ball, 0, 6, 40), ACTION_BIT(ACTION_DOWN));
}
