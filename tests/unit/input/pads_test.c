#include <string.h>

#include "kmsnake/platform/devices.h"
#include "rig.h"

TestSuite(pads, .init = rig_init);

Test(pads, axes_that_read_zero_at_open_make_no_turn)
{
	int pad = rig_plug("snes-usb-unreported");
	assert_made(rig_press(pad, "BTN_THUMB"), "+confirm -confirm");
	assert_made(rig_send(pad, "ABS_X=127 ABS_Y=127"), "");
	assert_made(rig_send(pad, "ABS_X=0; ABS_X=127; ABS_Y=0"), "+left -left +up");
}

Test(pads, the_first_report_may_be_a_press)
{
	assert_made(rig_send(rig_plug("snes-usb-unreported"), "ABS_X=255 ABS_Y=127"), "+right");
}

Test(pads, an_axis_stuck_at_an_end_does_not_block_the_other)
{
	struct device_description stuck = rig_describe("dualsense-pad");
	stuck.axes[ABS_X].value = 255;
	assert_made(rig_send(rig_plug_described(&stuck), "ABS_Y=40; ABS_Y=128"), "+up -up");
}

Test(pads, a_stick_that_trembles_at_the_threshold_presses_once)
{
	int pad = rig_plug("xbox360-wired");
	assert_made(rig_send(pad, "ABS_X=9000; ABS_X=-15000; ABS_X=15000"), "");
	assert_made(rig_send(pad, "ABS_X=17000; ABS_X=13000; ABS_X=17000; ABS_X=13000"), "+right");
	assert_made(rig_send(pad, "ABS_X=10500"), "-right");
}

Test(pads, a_lever_thrown_across_in_one_frame_releases_first)
{
	assert_made(rig_send(rig_plug("snes-usb-clone"), "ABS_X=0; ABS_X=255"),
		    "+left -left +right");
}

Test(pads, on_an_analogue_diagonal_the_larger_axis_wins_by_a_margin)
{
	int pad = rig_plug("xbox360-wired");
	assert_made(rig_send(pad, "ABS_X=24000 ABS_Y=-20000"), "+right");
	assert_made(rig_send(pad, "ABS_X=22000 ABS_Y=-24000; ABS_X=24000 ABS_Y=-22000"), "");
	assert_made(rig_send(pad, "ABS_X=17000 ABS_Y=-28000"), "-right +up");
}

Test(pads, on_a_digital_diagonal_the_new_direction_wins)
{
	int pad = rig_plug("dragonrise-zero-delay");
	assert_made(rig_send(pad, "ABS_X=255; ABS_Y=0"), "+right +up");
	assert_made(rig_send(pad, "ABS_X=127; ABS_Y=127"), "-right -up");
}

Test(pads, a_diagonal_that_comes_at_once_turns_across_the_last_turn)
{
	int pad = rig_plug("xbox360-wired");
	assert_made(rig_send(pad, "ABS_HAT0X=1; ABS_HAT0X=0"), "+right -right");
	assert_made(rig_send(pad, "ABS_HAT0X=1 ABS_HAT0Y=-1; ABS_HAT0X=0 ABS_HAT0Y=0"), "+up -up");
	assert_made(rig_send(pad, "ABS_HAT0X=-1 ABS_HAT0Y=-1"), "+left");
	assert_made(rig_send(pad, "ABS_HAT0X=0"), "-left +up");
}

Test(pads, a_dpad_that_is_both_button_and_hat_makes_one_turn)
{
	assert_made(rig_send(rig_plug("xbox360-wireless"), "BTN_TRIGGER_HAPPY1=1 ABS_HAT0X=-1; "
							   "BTN_TRIGGER_HAPPY1=0 ABS_HAT0X=0"),
		    "+left -left");
	assert_made(rig_send(rig_plug("xbox360-wireless-dpad"),
			     "BTN_DPAD_DOWN=1; ABS_HAT0Y=1; BTN_DPAD_DOWN=0; ABS_HAT0Y=0"),
		    "+down -down");
}

Test(pads, buttons_17_to_20_are_buttons_on_other_pads)
{
	assert_made(rig_press(rig_plug("hat-only-stick"), "BTN_TRIGGER_HAPPY1"),
		    "+confirm -confirm");
}

Test(pads, triggers_and_spare_axes_never_steer)
{
	const char *files[] = {"dragonrise-zero-delay", "dragonrise-fewer-axes", "dualshock3"};
	for (int i = 0; i < COUNT_OF(files); i++) {
		int pad = rig_plug(files[i]);
		assert_made(rig_send(pad, "ABS_Z=255 ABS_RX=0; ABS_Z=0 ABS_RZ=255; ABS_Z=90"), "");
		assert_made(rig_send(pad, "ABS_Y=255 ABS_Z=255; ABS_Y=127 ABS_Z=0"), "+down -down");
	}
}

Test(pads, an_axis_with_no_travel_is_left_alone)
{
	struct device_description flat = rig_describe("snes-usb-clone");
	flat.axes[ABS_X].max = 0;
	assert_made(rig_send(rig_plug_described(&flat), "ABS_X=200; ABS_Y=0"), "+up");
}

Test(pads, a_merged_dual_encoder_has_two_players)
{
	int pad = rig_plug("xinmo-merged");
	cr_assert_eq(rig_summary().steering_sets, 2);
	assert_made(rig_send(pad, "ABS_Y=-1 ABS_Z=1; ABS_Y=0 ABS_Z=0"),
		    "+up +p2.right -up -p2.right");
	assert_made(rig_send(pad, "ABS_RX=1"), "+p2.down");
	assert_made(rig_press(pad, "BTN_TRIGGER_HAPPY1"), "+p2.confirm -p2.confirm");
}

Test(pads, of_twin_encoders_one_can_go)
{
	int first = rig_plug("xinmo-dual-arcade");
	int second = rig_plug("xinmo-dual-arcade");
	cr_assert_eq(rig_summary().steering_sets, 2);
	assert_made(rig_send(first, "ABS_X=1 BTN_TRIGGER=1"), "+right +confirm");
	assert_made(rig_send(second, "ABS_X=1"), "+right");
	assert_made(rig_happen(first, DEVICE_EVENT_REMOVED), "-confirm -right");
	assert_made(rig_send(first, "ABS_Y=1"), "");
	assert_made(rig_send(second, "ABS_X=0"), "-right");
	cr_assert_eq(rig.last.device, second);
	cr_assert_eq(rig_summary().count[DEVICE_PAD], 1);
}

Test(pads, a_resync_releases_and_steers_but_adds_no_coin_and_starts_no_game)
{
	int pad = rig_plug("xbox360-wired");
	assert_made(rig_send(pad, "BTN_SOUTH=1"), "+confirm");
	assert_made(rig_send(pad, "BTN_SOUTH=0 BTN_SELECT=1 BTN_START=1 ABS_HAT0X=1 RESYNC"),
		    "-confirm +right + +");
	assert_made(rig_send(pad, "BTN_SELECT=0; BTN_SELECT=1"), "- +coin");
}

Test(pads, a_lever_held_through_a_console_switch_is_no_new_press)
{
	struct device_description held = rig_describe("snes-usb-clone");
	int pad = rig_plug_described(&held);
	assert_made(rig_send(pad, "ABS_X=255"), "+right");
	assert_made(rig_happen(pad, DEVICE_EVENT_SUSPENDED), "-right");
	held.axes[ABS_X].value = 255;
	rig_event((struct device_event){
		.kind = DEVICE_EVENT_ADDED, .device = pad, .description = &held});
	assert_made(rig_send(pad, "ABS_Y=128; ABS_X=127; ABS_X=255"), "+right");
	cr_assert_eq(rig_summary().count[DEVICE_PAD], 1);
}

Test(pads, false_joysticks_take_no_place_from_a_real_one)
{
	rig_plug("asrock-led-false-joystick");
	rig_plug("dualsense-motion");
	rig_plug("a4tech-keyboard-false-joystick");
	cr_assert_eq(rig_summary().count[DEVICE_PAD], 0);
	assert_made(rig_send(rig_plug("dualsense-pad"), "ABS_HAT0Y=1"), "+down");
	cr_assert_eq(rig_summary().count[DEVICE_PAD], 1);
}

Test(pads, a_keyboard_that_declares_a_pad_counts_as_one_once_it_is_used)
{
	int hybrid = rig_plug("pad-with-keyboard");
	rig_press(hybrid, "KEY_UP");
	cr_assert(rig_summary().count[DEVICE_KEYBOARD] == 1 && !rig_summary().count[DEVICE_PAD]);
	rig_press(hybrid, "BTN_TRIGGER");
	cr_assert_eq(rig_summary().count[DEVICE_PAD], 1);
}

Test(pads, places_are_used_again_and_one_too_many_is_left_out)
{
	struct device_description pad = rig_describe("gpio-dpad");
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++)
		rig_plug_described(&pad);
	assert_made(rig_press(rig_plug_described(&pad), "BTN_START"), "");
	rig_happen(1, DEVICE_EVENT_REMOVED);
	assert_made(rig_press(rig_plug_described(&pad), "BTN_START"), "+start -start");
	cr_assert_str_eq(controls_device_name(&rig.controls, rig.last_device), pad.name);
	cr_assert_str_empty(controls_device_name(&rig.controls, 1));
}

Test(pads, a_stick_that_is_taught_either_way_up_leaves_every_kind_of_dpad_steering)
{
	static const char *const cases[][3] = {
		{"wii-classic", "ABS_HAT1Y+", "KEY_UP=1; KEY_UP=0"},
		{"xbox360-wireless", "ABS_Y-", "BTN_TRIGGER_HAPPY3=1; BTN_TRIGGER_HAPPY3=0"},
		{"xbox360-wireless", "ABS_Y+", "BTN_TRIGGER_HAPPY3=1; BTN_TRIGGER_HAPPY3=0"},
		{"dualshock3", "ABS_Y+", "BTN_DPAD_UP=1; BTN_DPAD_UP=0"},
		{"xbox360-wired", "ABS_Y+", "ABS_HAT0Y=-1; ABS_HAT0Y=0"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		rig_init();
		int pad = rig_plug(cases[i][0]);
		struct taught_control *taught = &rig.options.keymap.taught[0];
		*taught = (struct taught_control){.name.device =
							  controls_device_ref(&rig.controls, pad),
						  .action = ACTION_UP};
		cr_assert(control_parse(&devices_evdev_names, cases[i][1], &taught->name.control));
		rig.options.keymap.taught_count = 1;
		rig_configure();
		cr_assert(controls_is_bound(&rig.controls,
					    (struct switch_id){pad, taught->name.control}));
		assert_made(rig_send(pad, cases[i][2]), "+up -up");
	}
}

Test(pads, a_button_that_shared_a_direction_with_a_jammed_switch_does_its_new_job)
{
	int pad = rig_plug("dualshock3");
	rig_bind(0, ACTION_UP, "BTN_EAST BTN_DPAD_UP");
	assert_made(rig_send(pad, "BTN_EAST=1; BTN_DPAD_UP=1; BTN_EAST=0"), "+up");
	rig_bind(0, ACTION_UP, "BTN_DPAD_UP");
	cr_assert(strstr(rig_press(pad, "BTN_EAST"), "+confirm -confirm"));
}
