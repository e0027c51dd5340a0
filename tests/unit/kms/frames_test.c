#include "rig.h"

TestSuite(kms_frames, .init = rig_start, .fini = rig_finish);

static void move_for(int milliseconds)
{
	kms_rig.moving = true;
	rig_run(milliseconds);
}

static struct fake_card *add_spi_panel(void)
{
	struct fake_card *card = fake_add_card(0, "ili9341");
	fake_add_connector(card, DRM_MODE_CONNECTOR_SPI, 320, 240)->modes[0].vrefresh = 0;
	card->has_vblank = false;
	card->uploads = true;
	return card;
}

Test(kms_frames, every_refresh_gets_a_frame_whatever_the_rate)
{
	const int rates[] = {30, 50, 60, 75, 144};
	struct fake_card *card = rig_add_plain_card(0);
	rig_run(0);
	for (int i = 0; i < COUNT_OF(rates); i++) {
		card->connectors[0].modes[0].vrefresh = (uint32_t)rates[i];
		rig_rescan();
		move_for(1000);
		card->flips = card->probes = 0;
		move_for(5000);
		cr_expect(abs(card->flips - 5 * rates[i]) <= 1, "%d at %d Hz", card->flips,
			  rates[i]);
		cr_expect(card->probes == 0 && !kms_rig.facts.slow);
	}
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
}

Test(kms_frames, flips_that_complete_at_once_are_paced_by_the_clock)
{
	struct fake_card *card = rig_add_plain_card(0);
	card->has_vblank = false;
	move_for(5000);
	cr_expect(abs(card->flips - 300) <= 1, "%d frames", card->flips);
	cr_expect_leq(kms_rig.wakes, card->flips + 2);
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
}

Test(kms_frames, a_still_screen_makes_no_frames_and_no_wake_ups)
{
	struct fake_card *card = rig_add_plain_card(0);
	move_for(100);
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
	card->flips = kms_rig.wakes = 0;
	rig_run(60000);
	cr_expect(card->flips == 0 && kms_rig.wakes == 0);
}

Test(kms_frames, a_change_to_a_still_screen_is_submitted_at_once)
{
	struct fake_card *card = rig_add_plain_card(0);
	rig_run(1000);
	kms_rig.phase++;
	rig_run(0);
	cr_expect_eq(card->flips, 1);
}

Test(kms_frames, a_change_during_a_flip_is_not_lost)
{
	struct fake_card *card = rig_add_plain_card(0);
	rig_run(1000);
	for (int i = 0; i < 2; i++) {
		kms_rig.phase += 10;
		rig_run(1);
	}
	rig_run(100);
	cr_expect(card->flips == 2 && kms_rig.scene.items[0].box.x == 20);
}

Test(kms_frames, a_lost_flip_pauses_the_game_and_sets_the_mode_again)
{
	struct fake_card *card = rig_add_plain_card(0);
	card->flips_to_lose = 1;
	move_for(3000);
	cr_expect(card->mode_sets == 2 && card->flips > 100 && kms_rig.losses == 1);
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
}

Test(kms_frames, flips_that_never_complete_are_done_without)
{
	struct fake_card *card = rig_add_plain_card(0);
	card->flips_to_lose = 1000;
	move_for(10000);
	cr_expect(card->flips == 2 && card->mode_sets == 3);
	cr_expect_eq(rig_times_logged("without page flips"), 1);
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
}

Test(kms_frames, a_panel_that_uploads_is_sent_only_what_changed)
{
	struct fake_card *card = add_spi_panel();
	move_for(2000);
	cr_expect(abs(card->uploads_made - 120) <= 1 && card->flips == 0);
	cr_expect(card->uploaded_area > 0 && card->uploaded_area < 320 * 240 / 50);
	cr_expect_not(kms_rig.facts.slow);
	rig_expect_picture(card, "SPI-1", 320, 240);
}

Test(kms_frames, a_slow_display_is_reported_until_it_speeds_up)
{
	struct fake_card *card = add_spi_panel();
	card->upload_ms = 77;
	move_for(300);
	cr_expect_not(kms_rig.facts.slow, "a few late frames are not enough");
	move_for(1000);
	cr_expect(kms_rig.facts.slow);
	card->upload_ms = 5;
	move_for(1000);
	cr_expect(!kms_rig.facts.slow && kms_rig.losses == 0);
}

Test(kms_frames, slow_flips_are_reported_too)
{
	struct fake_card *card = rig_add_plain_card(0);
	card->has_vblank = false;
	card->flip_ms = 60;
	move_for(1500);
	cr_expect(kms_rig.facts.slow);
}

Test(kms_frames, losing_the_right_to_draw_is_a_state_to_wait_in)
{
	struct fake_card *card = rig_add_plain_card(0);
	move_for(100);
	card->held = true;
	move_for(3000);
	cr_expect_not(kms_rig.has_display);
	card->held = false;
	move_for(1100);
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
}
