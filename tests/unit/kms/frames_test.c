#include "rig.h"

TestSuite(kms_frames, .init = rig_start, .fini = rig_finish);

/* The square jumps back to the left edge, and its two places then take a call each. */
#define JUMPS_A_SECOND 5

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
	cr_expect(abs(card->uploads_made - 2 * (60 + JUMPS_A_SECOND)) <= 1 && card->flips == 0);
	cr_expect(card->uploaded_area > 0 &&
		  card->uploaded_area / card->uploads_made < 320 * 240 / 50);
	cr_expect_not(kms_rig.facts.slow);
	rig_expect_picture(card, "SPI-1", 320, 240);
}

Test(kms_frames, changes_that_lie_far_apart_are_sent_without_what_lies_between)
{
	struct fake_card *card = add_spi_panel();
	kms_rig.second_square = (struct rect){100, 150, 20, 20};
	move_for(1000);
	cr_expect(abs(card->uploads_made - 2 * (60 + JUMPS_A_SECOND)) <= 2, "%d calls",
		  card->uploads_made);
	cr_expect_lt(card->uploaded_area / card->uploads_made, 320 * 240 / 50);
	rig_expect_picture(card, "SPI-1", 320, 240);
}

Test(kms_frames, changes_side_by_side_are_sent_in_one_call)
{
	struct fake_card *card = add_spi_panel();
	kms_rig.second_square = (struct rect){0, 24, 20, 20};
	move_for(1000);
	cr_expect(abs(card->uploads_made - (60 + JUMPS_A_SECOND)) <= 1, "%d calls",
		  card->uploads_made);
	rig_expect_picture(card, "SPI-1", 320, 240);
}

/* The fake refuses 16 pixels or fewer. */
Test(kms_frames, a_speck_in_a_corner_is_sent_with_enough_pixels_round_it)
{
	struct fake_card *card = add_spi_panel();
	rig_run(100);
	kms_rig.second_square = (struct rect){319 - (int)kms_rig.phase, 189, 1, 1};
	rig_expect_picture(card, "SPI-1", 320, 240);
	cr_expect(card->uploads_made == 1 && card->uploaded_area < 40);
}

Test(kms_frames, a_timer_for_a_blank_brings_neither_flips_nor_a_wait_for_each_rectangle)
{
	const uint32_t types[] = {DRM_MODE_CONNECTOR_SPI, DRM_MODE_CONNECTOR_USB,
				  DRM_MODE_CONNECTOR_VIRTUAL};
	kms_rig.second_square = (struct rect){100, 150, 20, 20};
	rig_run(0);
	for (int i = 0; i < COUNT_OF(types); i++) {
		struct fake_card *card = fake_add_card(i, "timed");
		fake_add_connector(card, types[i], 320, 240);
		card->uploads = true;
		rig_rescan();
		int scenes_before = kms_rig.scenes;
		move_for(1000);
		cr_expect(card->flips == 0 && card->uploads_made >= 58);
		cr_expect_geq(kms_rig.scenes - scenes_before, 58);
		fake_remove_card(i);
	}
}

Test(kms_frames, a_desktop_card_that_takes_dirtyfb_is_still_flipped)
{
	struct fake_card *card = rig_add_plain_card(0);
	card->uploads = true;
	move_for(1000);
	cr_expect(card->flips >= 58 && card->uploads_made == 0);
}

Test(kms_frames, a_slow_display_is_reported_until_it_speeds_up)
{
	struct fake_card *card = add_spi_panel();
	card->bus_hertz = 200000;
	move_for(300);
	cr_expect_not(kms_rig.facts.slow, "a few late frames are not enough");
	move_for(1000);
	cr_expect(kms_rig.facts.slow);
	card->bus_hertz = 18000000;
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
