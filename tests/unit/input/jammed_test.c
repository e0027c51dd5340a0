#include <stdlib.h>

#include "kmsnake/input/closed_switches.h"
#include "rig.h"
#include "runner/script.h"

TestSuite(jammed, .init = rig_init);

static int count_closed(void)
{
	return closed_switches_list(&rig.controls).count;
}

Test(jammed, a_switch_found_closed_is_listed_and_does_nothing_until_it_has_opened)
{
	struct device_description encoder = rig_describe("ultimarc-ipac2");
	device_set_closed(&encoder, KEY_5, true);
	int64_t opened = rig.now;
	int device = rig_plug_described(&encoder);
	assert_made(rig_send(device, "KEY_5=2; KEY_5=1; KEY_6=1"), "+coin");

	struct closed_switches closed = closed_switches_list(&rig.controls);
	cr_assert(closed.count == 2 && closed.presses[1].control == KEY_6);
	cr_assert(closed.presses[0].control == KEY_5 && closed.presses[0].time == opened);

	rig.frame_ms = 5;
	assert_made(rig_send(device, "KEY_5=0; KEY_5=1; KEY_5=0"), "+ -");
	cr_assert_eq(count_closed(), 1);
	rig.now += 50;
	assert_made(rig_press(device, "KEY_5"), "+coin -coin");
}

Test(jammed, switches_found_closed_earn_and_start_nothing_and_the_operator_sees_them)
{
	struct device_description pad = rig_describe("xbox360-wired");
	device_set_closed(&pad, BTN_SELECT, true);
	device_set_closed(&pad, BTN_START, true);
	struct script script = {.machine = machine_create()};
	cr_assert(script_follow(
		&script, "repeat 1 set kiosk on;set operator_pin off;set bind.coin BTN_SELECT"));
	machine_plug_described(script.machine, &pad, "pad");
	cr_assert(script_follow(
			  &script,
			  "repeat 1 wait 60000;expect coins=0 games=0;use keyboard;"
			  "key KEY_F2;choose Controls;choose Switch test;expect text BTN_SELECT;"
			  "key KEY_ESC KEY_ESC;choose Status;"
			  "expect text Stuck: BTN_START;use pad;up BTN_START BTN_SELECT;"
			  "expect no-text Stuck;expect coins=0 games=0"),
		  "%s", script.fault);
	free(script.machine);
}

Test(jammed, any_number_found_closed_leave_the_others_working)
{
	struct device_description encoder = rig_describe("ultimarc-ipac2");
	for (unsigned code = KEY_1; code <= KEY_M; code++)
		device_set_closed(&encoder, code, true);
	device_set_closed(&encoder, KEY_DOWN, true);
	assert_made(rig_press(rig_plug_described(&encoder), "KEY_LEFT"), "+left -left");
	cr_assert_eq(rig.last.still_closed, 0);
	cr_assert_eq(count_closed(), CLOSED_SWITCHES_MAX);
}

Test(jammed, an_axis_that_reads_zero_is_closed_only_once_the_pad_has_reported)
{
	int pad = rig_plug("snes-usb-unreported");
	cr_assert_eq(count_closed(), 0);
	assert_made(rig_send(pad, "ABS_Y=127"), "");
	cr_assert_eq(count_closed(), 1);
	cr_assert_eq(closed_switches_list(&rig.controls).presses[0].control,
		     CONTROL_AXIS(ABS_X, 0));
	rig_send(pad, "ABS_X=127");
	cr_assert_eq(count_closed(), 0);
}

Test(jammed, a_trigger_at_rest_is_not_closed)
{
	rig_press(rig_plug("dualsense-pad"), "BTN_SOUTH");
	cr_assert_eq(count_closed(), 0);
}
