#include "rig.h"

TestSuite(kms_choice, .init = rig_start, .fini = rig_finish);

Test(kms_choice, cards_with_no_outputs_or_nothing_plugged_in_are_passed_over)
{
	fake_add_card(0, "v3d");
	rig_add_plain_card(1)->connectors[0].status = DRM_MODE_DISCONNECTED;
	struct fake_card *panel = fake_add_card(2, "drm-rp1-dsi");
	fake_add_connector(panel, DRM_MODE_CONNECTOR_DSI, 240, 320);
	rig_expect_picture(panel, "DSI-1", 240, 320);
	cr_expect_eq(rig_times_logged("first frame: DSI-1 240x320\n"), 1);
	cr_expect_eq(rig_times_logged("kmsnake:"), 0);
}

Test(kms_choice, a_panel_that_attaches_late_takes_over)
{
	struct fake_card *hdmi = rig_add_plain_card(0);
	rig_expect_picture(hdmi, "HDMI-A-1", 320, 240);
	struct fake_card *panel = fake_add_card(1, "drm-rp1-dsi");
	fake_add_connector(panel, DRM_MODE_CONNECTOR_DSI, 240, 320);
	rig_rescan();
	rig_expect_picture(panel, "DSI-1", 240, 320);
	cr_expect_null(fake_picture(hdmi));
	cr_expect_eq(kms_rig.losses, 1);
}

Test(kms_choice, the_firmware_display_gives_way_before_it_is_removed)
{
	struct fake_card *firmware = fake_add_card(0, "simpledrm");
	fake_add_connector(firmware, DRM_MODE_CONNECTOR_VIRTUAL, 300, 200);
	rig_expect_picture(firmware, "Virtual-1", 300, 200);
	struct fake_card *real = rig_add_plain_card(1);
	rig_rescan();
	rig_expect_picture(real, "HDMI-A-1", 320, 240);
	fake_remove_card(0);
	rig_rescan();
	cr_expect_eq(real->mode_sets, 1);
}

Test(kms_choice, a_card_pulled_in_mid_frame_is_replaced_without_word_from_udev)
{
	rig_add_plain_card(0);
	kms_rig.moving = true;
	rig_run(105);
	fake_remove_card(0);
	struct fake_card *next = rig_add_plain_card(1);
	rig_run(1100);
	rig_expect_picture(next, "HDMI-A-1", 320, 240);
	cr_expect_eq(kms_rig.losses, 1);
}

Test(kms_choice, with_no_display_it_says_so_once_and_waits)
{
	rig_run(60000);
	cr_expect_eq(rig_times_logged("no graphics card"), 1);
	struct fake_card *card = rig_add_plain_card(1);
	card->connectors[0].status = DRM_MODE_DISCONNECTED;
	rig_run(60000);
	cr_expect_eq(rig_times_logged("no display is connected"), 1);
	cr_expect(!kms_rig.has_display && kms_rig.wakes < 30);
	card->connectors[0].status = DRM_MODE_CONNECTED;
	rig_rescan();
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
}

Test(kms_choice, a_boot_splash_is_waited_for)
{
	struct fake_card *card = rig_add_plain_card(0);
	card->held = true;
	rig_run(10500);
	cr_expect_eq(rig_times_logged("another program holds the display"), 1);
	card->held = false;
	rig_run(700);
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
}

Test(kms_choice, an_unknown_status_counts_but_less_than_a_known_one)
{
	struct fake_card *card = fake_add_card(0, "vc4");
	struct fake_connector *tv =
		fake_add_connector(card, DRM_MODE_CONNECTOR_Composite, 720, 480);
	tv->status = DRM_MODE_UNKNOWNCONNECTION;
	tv->modes[0].flags = DRM_MODE_FLAG_INTERLACE;
	rig_expect_picture(card, "Composite-1", 720, 480);
	fake_add_connector(card, HDMI, 320, 240);
	rig_rescan();
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
}

Test(kms_choice, headsets_and_ports_with_no_mode_are_not_screens)
{
	struct fake_card *card = fake_add_card(0, "vc4");
	fake_add_connector(card, HDMI, 320, 240)->non_desktop = 1;
	fake_add_connector(card, HDMI, 320, 240)->mode_count = 0;
	rig_run(100);
	cr_expect(!kms_rig.has_display && card->mode_sets == 0);
}

Test(kms_choice, possible_crtcs_are_places_not_ids)
{
	struct fake_card *card = rig_add_plain_card(0);
	card->connectors[0].possible_crtcs = 2;
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
	cr_expect_eq(card->crtc_id, FAKE_CRTC_ID(1));
}

Test(kms_choice, the_output_setting_is_obeyed_or_waited_for)
{
	struct fake_card *card = rig_add_plain_card(0);
	rig_ask_for("hdmi-a-2");
	rig_run(100);
	cr_expect_eq(rig_times_logged("no display on output hdmi-a-2; there is one on HDMI-A-1"),
		     1);
	fake_add_connector(card, HDMI, 400, 300);
	rig_rescan();
	rig_expect_picture(card, "HDMI-A-2", 400, 300);
}

Test(kms_choice, a_second_monitor_does_not_disturb_the_first)
{
	struct fake_card *card = rig_add_plain_card(0);
	card->connectors[0].status = DRM_MODE_DISCONNECTED;
	fake_add_connector(card, HDMI, 400, 300);
	rig_run(100);
	card->connectors[0].status = DRM_MODE_CONNECTED;
	rig_rescan();
	rig_expect_picture(card, "HDMI-A-2", 400, 300);
	cr_expect(card->mode_sets == 1 && kms_rig.losses == 0);
}

Test(kms_choice, a_bad_link_has_its_mode_set_again)
{
	struct fake_card *card = rig_add_plain_card(0);
	rig_run(100);
	card->connectors[0].link_status = DRM_MODE_LINK_STATUS_BAD;
	rig_rescan();
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
	cr_expect_eq(card->mode_sets, 2);
}

Test(kms_choice, the_panel_orientation_is_reported_and_the_plane_turned_back)
{
	const int clockwise[] = {0, 180, 270, 90};
	struct fake_card *card = rig_add_plain_card(0);
	card->plane_rotation = DRM_MODE_ROTATE_180;
	rig_run(100);
	for (int i = 0; i < COUNT_OF(clockwise); i++) {
		card->connectors[0].orientation = (uint64_t)i;
		rig_rescan();
		cr_expect_eq(kms_rig.facts.rotation, clockwise[i]);
	}
	cr_expect_eq(card->plane_rotation, DRM_MODE_ROTATE_0);
}

Test(kms_choice, a_monitor_changed_while_on_another_console_is_found_on_return)
{
	struct fake_card *card = rig_add_plain_card(0);
	kms_rig.moving = true;
	rig_run(105);
	kms_driver.suspend(kms_rig.kms, fake.now);
	int calls = card->flips + card->probes;
	card->connectors[0].modes[0].hdisplay = 400;
	rig_rescan();
	cr_expect(!kms_rig.has_display && card->flips + card->probes == calls);
	kms_driver.resume(kms_rig.kms, fake.now);
	rig_expect_picture(card, "HDMI-A-1", 400, 240);
}
