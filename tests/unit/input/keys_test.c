#include <stdio.h>

#include "kmsnake/platform/devices.h"
#include "rig.h"

TestSuite(keys, .init = rig_init);

static void use_layout(enum key_layout layout)
{
	rig.options.keymap.layout = layout;
	rig_configure();
}

static void assert_means(int device, const char *key, const char *actions)
{
	char wanted[64];
	snprintf(wanted, sizeof(wanted), "+%s -%s", actions, actions);
	const char *made = rig_press(device, key);
	cr_expect_str_eq(made, wanted, "%s made \"%s\", not \"%s\"", key, made, wanted);
}

Test(keys, desk_and_cabinet_differ_where_their_keys_collide)
{
	static const char *const meanings[][3] = {
		{"KEY_W", "p2.up", ""},
		{"KEY_A", "p2.left", "p2.confirm"},
		{"KEY_S", "p2.down", "p2.confirm"},
		{"KEY_D", "p2.right", "p2.left"},
		{"KEY_R", "", "p2.up"},
		{"KEY_F", "", "p2.down"},
		{"KEY_G", "", "p2.right"},
		{"KEY_1", "start", "start"},
		{"KEY_2", "p2.start", "p2.start"},
		{"KEY_6", "", "coin"},
		{"KEY_LEFTALT", "", "confirm"},
		{"KEY_BACKSPACE", "back", ""},
		{"KEY_SPACE", "confirm", "confirm"},
		{"KEY_P", "pause", "pause"},
		{"KEY_ESC", "pause,back", "pause,back"},
		{"KEY_F2", "service", "service"},
	};
	int keyboard = rig_plug("ultimarc-ipac2");
	for (int layout = KEY_LAYOUT_DESK; layout <= KEY_LAYOUT_CABINET; layout++) {
		use_layout((enum key_layout)layout);
		cr_expect_eq(rig_summary().steering_sets, 2);
		for (int i = 0; i < COUNT_OF(meanings); i++)
			assert_means(keyboard, meanings[i][0], meanings[i][1 + layout]);
	}
}

Test(keys, a_panel_with_no_letters_has_its_cabinet_keys_on_a_desk_too)
{
	use_layout(KEY_LAYOUT_DESK);
	int panel = rig_plug("picade-hat");
	assert_means(panel, "KEY_O", "start");
	assert_means(panel, "KEY_LEFTCTRL", "confirm");
	cr_assert_eq(rig_summary().steering_sets, 1);
}

Test(keys, a_cec_node_is_no_keyboard_mouse_or_remote_until_a_key_comes)
{
	int cec = rig_plug("vc4-hdmi-cec");
	assert_made(rig_point(cec, DEVICE_EVENT_MOUSE_MOVE, 0, 400, 400), "");
	struct controls_summary before = rig_summary();
	for (int kind = 0; kind < DEVICE_KIND_COUNT; kind++)
		cr_assert_eq(before.count[kind], 0);
	cr_assert(!before.cursor_shown && before.steering_sets == 0);
	assert_means(cec, "KEY_OK", "confirm");
	assert_means(cec, "KEY_EXIT", "back");
	cr_assert_eq(rig_summary().count[DEVICE_REMOTE], 1);
}

Test(keys, a_touch_panels_function_keys_mean_nothing)
{
	assert_means(rig_plug("pi-touch-display-2"), "KEY_F2", "");
}

Test(keys, repeats_and_releases_with_no_press_are_dropped)
{
	assert_made(rig_send(rig_plug("ultimarc-ipac2"), "KEY_ENTER=0; KEY_P=1; KEY_P=2; KEY_P=1"),
		    "+pause");
}

Test(keys, a_direction_is_heard_while_another_is_held)
{
	assert_made(rig_send(rig_plug("ultimarc-ipac2"),
			     "KEY_RIGHT=1; KEY_UP=1; KEY_UP=0; KEY_UP=1; KEY_R=1"),
		    "+right +up -up +up +p2.up");
}

Test(keys, ctrl_c_quits_and_types_nothing)
{
	use_layout(KEY_LAYOUT_DESK);
	int keyboard = rig_plug("ultimarc-ipac2");
	assert_made(rig_send(keyboard, "KEY_RIGHTCTRL=1; KEY_C=1"), "+ +quit");
	cr_assert_eq(rig.last.character, 0);
	assert_made(rig_send(keyboard, "KEY_C=0; KEY_RIGHTCTRL=0; KEY_C=1"), "-quit - +");
	cr_assert_eq(rig.last.character, 'C');
}

Test(keys, letters_and_digits_type_themselves)
{
	int keyboard = rig_plug("ultimarc-ipac2");
	for (const char *next = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"; *next; next++) {
		char key[16];
		for (int on_keypad = 0; on_keypad <= (*next <= '9'); on_keypad++) {
			snprintf(key, sizeof(key), "KEY_%s%c", on_keypad ? "KP" : "", *next);
			rig_press(keyboard, key);
			cr_expect_eq(rig.last.character, (uint32_t)*next, "%s", key);
		}
	}
}

Test(keys, letters_follow_the_consoles_keymap_and_steering_and_digits_do_not)
{
	use_layout(KEY_LAYOUT_DESK);
	struct device_description azerty = rig_describe("ultimarc-ipac2");
	azerty.letters[KEY_W] = 'Z';
	azerty.letters[KEY_SEMICOLON] = 'M';
	int keyboard = rig_plug_described(&azerty);
	assert_means(keyboard, "KEY_W", "p2.up");
	cr_expect_eq(rig.last.character, 'Z');
	rig_press(keyboard, "KEY_SEMICOLON");
	cr_expect_eq(rig.last.character, 'M');
	rig_press(keyboard, "KEY_M");
	cr_expect_eq(rig.last.character, 0);
	rig_press(keyboard, "KEY_7");
	cr_expect_eq(rig.last.character, '7');
}

Test(keys, short_close_coin_pulses_count_once_each_however_they_bounce)
{
	int acceptor = rig_plug("gpio-coin-switch");
	rig.frame_ms = 1;
	for (int pulse = 0; pulse < 10; pulse++) {
		int64_t start = rig.now;
		assert_made(rig_send(acceptor, "KEY_5=1; KEY_5=0; KEY_5=1; KEY_5=0; KEY_5=1"),
			    "+coin -coin + - +");
		rig.now = start + 20;
		assert_made(rig_send(acceptor, "KEY_5=0; KEY_5=1; KEY_5=0"), "- + -");
		rig.now = start + 50;
	}
}

Test(keys, two_coin_chutes_do_not_debounce_each_other)
{
	rig.frame_ms = 1;
	assert_made(rig_send(rig_plug("ultimarc-ipac2"), "KEY_5=1; KEY_5=0; KEY_6=1; KEY_5=1"),
		    "+coin -coin +coin +");
}

Test(keys, a_binding_replaces_the_default_on_every_device)
{
	int keyboard = rig_plug("ultimarc-ipac2");
	int pad = rig_plug("xinmo-dual-arcade");
	rig_bind(0, ACTION_COIN, "KEY_9 BTN_BASE2");
	assert_means(keyboard, "KEY_9", "coin");
	assert_means(keyboard, "KEY_5", "");
	assert_means(pad, "BTN_BASE2", "coin");
	assert_means(pad, "BTN_BASE3", "confirm");
	rig_bind(0, ACTION_SERVICE, "");
	assert_means(keyboard, "KEY_F2", "");
}

Test(keys, a_key_with_a_new_job_loses_its_old_one)
{
	int keyboard = rig_plug("ultimarc-ipac2");
	rig_bind(1, ACTION_UP, "KEY_I");
	assert_means(keyboard, "KEY_I", "p2.up");
	assert_means(keyboard, "KEY_R", "");
	assert_means(keyboard, "KEY_UP", "up");
}

Test(keys, a_lever_fitted_upside_down_and_a_trigger_can_be_bound)
{
	int pad = rig_plug("dualsense-pad");
	rig_bind(0, ACTION_UP, "ABS_Y+");
	rig_bind(0, ACTION_DOWN, "ABS_Y-");
	rig_bind(0, ACTION_PAUSE, "ABS_RZ+");
	assert_made(rig_send(pad, "ABS_Y=255; ABS_Y=0; ABS_Y=128"), "+up -up +down -down");
	assert_made(rig_send(pad, "ABS_RZ=120; ABS_RZ=220; ABS_RZ=0"), "+pause -pause");
}

Test(keys, a_key_rebound_while_down_releases_what_it_pressed)
{
	int keyboard = rig_plug("ultimarc-ipac2");
	assert_made(rig_send(keyboard, "KEY_UP=1"), "+up");
	rig_bind(0, ACTION_COIN, "KEY_UP");
	assert_made(rig_send(keyboard, "KEY_UP=0"), "-up");
}

Test(keys, every_control_is_read_back_from_its_name)
{
	for (uint16_t control = 1; control < CONTROL_AXIS(ABS_CNT, 0); control++) {
		char name[CONTROL_NAME_SIZE];
		uint16_t parsed = 0;
		control_format(&devices_evdev_names, control, name);
		bool exists = control < KEY_CNT || control >= CONTROL_AXES;
		if (exists &&
		    (!control_parse(&devices_evdev_names, name, &parsed) || parsed != control))
			cr_assert_fail("%d became %s, and then %d", control, name, parsed);
	}
}

Test(keys, names_are_taken_in_any_case_and_nonsense_is_refused)
{
	uint16_t control;
	cr_assert(control_parse(&devices_evdev_names, "btn_a", &control) && control == BTN_SOUTH);
	cr_assert(control_parse(&devices_evdev_names, "0x12c", &control) && control == 300);
	const char *nonsense[] = {"",  "-",   "UP",  "ABS_X", "KEY_UP+",
				  "0", "768", "12x", "64+",   "99999999999999999999"};
	for (int i = 0; i < COUNT_OF(nonsense); i++)
		cr_expect_not(control_parse(&devices_evdev_names, nonsense[i], &control), "%s",
			      nonsense[i]);
}
