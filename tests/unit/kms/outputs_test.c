/* More than one display: the black on the others, and a change of `output`. */

#include <string.h>

#include "rig.h"

TestSuite(kms_outputs, .init = rig_start, .fini = rig_finish);

static bool is_black(const struct fake_card *card, int index)
{
	const struct fake_connector *connector = &card->connectors[index];
	if (!connector->crtc_id || !connector->buffer)
		return false;
	const struct fake_buffer *buffer = &card->buffers[connector->buffer - 1];
	const uint8_t *bytes = buffer->surface.pixels;
	return bytes[0] == 0 && memcmp(bytes, bytes + 1, buffer->size - 1) == 0;
}

static struct fake_card *add_two_ports(void)
{
	struct fake_card *card = rig_add_plain_card(0);
	fake_light(&card->connectors[0], 0);
	fake_light(fake_add_connector(card, HDMI, 400, 300), 1);
	return card;
}

static struct fake_card *add_panel(int number)
{
	struct fake_card *card = fake_add_card(number, "drm-rp1-dsi");
	fake_light(fake_add_connector(card, DRM_MODE_CONNECTOR_DSI, 480, 320), 0);
	return card;
}

Test(kms_outputs, a_second_port_is_black_in_its_own_mode_and_sleeps_with_the_first)
{
	struct fake_card *card = add_two_ports();
	kms_rig.spares = 1;
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
	cr_expect(is_black(card, 1) && card->connectors[1].shown.hdisplay == 400);
	for (int down = 1; down >= 0; down--) {
		kms_rig.powered_down = down;
		rig_run(100);
		cr_expect_eq(card->connectors[1].is_down, down);
	}
}

Test(kms_outputs, a_second_card_is_black_while_it_is_there_and_a_search_leaves_it_so)
{
	struct fake_card *panel = add_panel(0);
	rig_run(100);
	struct fake_card *monitor = rig_add_plain_card(1);
	fake_light(&monitor->connectors[0], 0);
	rig_rescan();
	rig_rescan();
	kms_rig.spares = 1;
	rig_expect_picture(panel, "DSI-1", 480, 320);
	cr_expect(is_black(monitor, 0) && monitor->mode_sets == 1 && kms_rig.losses == 0);
	cr_expect_eq(kms_rig.facts.outputs.count, 2);

	fake_remove_card(1);
	rig_rescan();
	kms_rig.spares = 0;
	rig_expect_picture(panel, "DSI-1", 480, 320);
	cr_expect_eq(kms_rig.facts.outputs.count, 1);
}

Test(kms_outputs, a_card_that_another_program_holds_is_left_alone_and_not_offered)
{
	struct fake_card *panel = add_panel(0);
	struct fake_card *desktop = rig_add_plain_card(1);
	fake_light(&desktop->connectors[0], 0);
	desktop->held = true;
	rig_expect_picture(panel, "DSI-1", 480, 320);
	cr_expect(desktop->connectors[0].crtc_id && !desktop->connectors[0].buffer);
	cr_expect_eq(kms_rig.facts.outputs.count, 1);
}

Test(kms_outputs, with_no_memory_for_black_it_is_turned_off)
{
	struct fake_card *card = add_two_ports();
	card->memory = 700000;
	kms_rig.spares = 1;
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
	cr_expect_eq(card->connectors[1].crtc_id, 0);
}

Test(kms_outputs, a_change_of_output_is_at_once_and_auto_returns_to_where_it_was)
{
	struct fake_card *card = add_two_ports();
	card->connectors[0].status = DRM_MODE_DISCONNECTED;
	rig_run(100);
	card->connectors[0].status = DRM_MODE_CONNECTED;
	rig_rescan();
	cr_expect_str_eq(kms_driver.connector(kms_rig.kms), "HDMI-A-2");
	rig_ask_for("HDMI-A-1");
	rig_run(0);
	cr_expect_str_eq(kms_driver.connector(kms_rig.kms), "HDMI-A-1");
	rig_ask_for("");
	rig_expect_picture(card, "HDMI-A-2", 400, 300);
}

Test(kms_outputs, the_game_moves_to_a_card_that_was_black)
{
	add_panel(0);
	struct fake_card *monitor = rig_add_plain_card(1);
	fake_light(&monitor->connectors[0], 0);
	rig_run(100);
	rig_ask_for("HDMI-A-1");
	rig_expect_picture(monitor, "HDMI-A-1", 320, 240);
}

Test(kms_outputs, a_choice_from_the_menu_gives_way_while_it_has_no_display)
{
	struct fake_card *card = rig_add_plain_card(0);
	rig_ask_for("HDMI-A-2");
	kms_rig.preference.takes_another = true;
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
	cr_expect_eq(rig_times_logged("no display on output HDMI-A-2"), 1);
	fake_add_connector(card, HDMI, 400, 300);
	rig_rescan();
	rig_expect_picture(card, "HDMI-A-2", 400, 300);
}

Test(kms_outputs, only_the_file_or_the_command_line_insists_on_an_output)
{
	static struct settings settings;
	for (enum origin origin = ORIGIN_STATE; origin < ORIGIN_COUNT; origin++) {
		settings_init(&settings, LANGUAGE_ENGLISH);
		settings_set(&settings, origin, SETTING_OUTPUT,
			     &(struct setting_value){.text = "DP-1"});
		cr_expect_eq(kms_preference_of(&settings).takes_another,
			     origin == ORIGIN_STATE || origin == ORIGIN_TEMPORARY);
	}
}

Test(kms_outputs, another_stands_in_for_the_files_choice_only_when_allowed_and_until_that_comes)
{
	struct fake_card *card = rig_add_plain_card(0);
	rig_ask_for("HDMI-A-2");
	rig_run(20000);
	cr_expect_not(kms_rig.has_display);
	kms_driver.allow_fallback(kms_rig.kms, true, fake.now);
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
	cr_expect(kms_rig.facts.output_is_missing);
	cr_expect_eq(rig_times_logged("no display on output HDMI-A-2: using HDMI-A-1"), 1);
	fake_add_connector(card, HDMI, 400, 300);
	rig_rescan();
	rig_expect_picture(card, "HDMI-A-2", 400, 300);
	cr_expect_not(kms_rig.facts.output_is_missing);
}
