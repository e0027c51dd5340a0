#include "rig.h"
#include "support/sheet.h"

TestSuite(kms_power, .init = rig_start, .fini = rig_finish);

static void sleep_for(int milliseconds)
{
	kms_rig.moving = false;
	kms_rig.powered_down = true;
	rig_run(milliseconds);
}

static void expect_waking(const struct fake_card *card, int width, int height)
{
	kms_rig.powered_down = false;
	kms_rig.phase += 7;
	rig_expect_picture(card, "HDMI-A-1", width, height);
	cr_expect_not(card->connectors[0].is_down);
}

Test(kms_power, a_panel_goes_down_with_its_last_scene_and_gets_no_frames)
{
	struct fake_card *card = rig_add_plain_card(0);
	kms_rig.moving = true;
	rig_run(105);
	kms_rig.phase += 50;
	sleep_for(100);
	struct point at;
	cr_expect(card->connectors[0].is_down);
	cr_expect_eq(kms_rig.scene.items[0].box.x, kms_rig.phase % 199);
	cr_expect(surface_shows(fake_picture(card), &kms_rig.scene, &at));

	card->flips = kms_rig.wakes = 0;
	kms_rig.moving = true;
	rig_run(60000);
	cr_expect(card->flips == 0 && kms_rig.wakes == 0 && card->connectors[0].is_down);
	expect_waking(card, 320, 240);
	cr_expect(card->mode_sets == 1 && kms_rig.losses == 0);
}

Test(kms_power, a_monitor_that_seems_unplugged_in_standby_sleeps_on)
{
	struct fake_card *card = rig_add_plain_card(0);
	sleep_for(100);
	card->connectors[0].status = DRM_MODE_DISCONNECTED;
	rig_rescan();
	cr_expect(kms_rig.has_display, "without a display, no input would wake the game");
	card->connectors[0].status = DRM_MODE_CONNECTED;
	rig_rescan();
	cr_expect(card->connectors[0].is_down && card->mode_sets == 1);
	expect_waking(card, 320, 240);
}

Test(kms_power, a_monitor_that_was_swapped_meanwhile_is_found_on_waking)
{
	struct fake_card *card = rig_add_plain_card(0);
	sleep_for(100);
	card->connectors[0].modes[0].hdisplay = 400;
	rig_rescan();
	expect_waking(card, 400, 240);
}

Test(kms_power, a_card_that_replaces_the_sleeping_one_goes_down_too)
{
	rig_add_plain_card(0);
	sleep_for(100);
	fake_remove_card(0);
	struct fake_card *card = rig_add_plain_card(1);
	rig_rescan();
	cr_expect(card->connectors[0].is_down);
	expect_waking(card, 320, 240);
}

Test(kms_power, another_console_gets_a_powered_panel)
{
	struct fake_card *card = rig_add_plain_card(0);
	sleep_for(100);
	kms_driver.suspend(kms_rig.kms, fake.now);
	rig_run(100);
	cr_expect_not(card->connectors[0].is_down);
	kms_driver.resume(kms_rig.kms, fake.now);
	rig_run(100);
	cr_expect(card->connectors[0].is_down);
}

Test(kms_power, a_refusal_is_logged_and_the_picture_still_returns)
{
	struct fake_card *card = rig_add_plain_card(0);
	card->refuses_dpms = true;
	sleep_for(5000);
	cr_expect_eq(rig_times_logged("cannot power HDMI-A-1 down"), 1);
	expect_waking(card, 320, 240);
}
