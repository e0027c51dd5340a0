/* Which way up the picture is, its shape, and what is said when its mode is refused. */

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/kms/objects.h"
#include "rig.h"
#include "support/scratch.h"

static void start(void)
{
	scratch_enter();
	rig_start();
	kms_rig.preference.sysfs = ".";
}

static void finish(void)
{
	rig_finish();
	scratch_leave();
}

TestSuite(kms_picture, .init = start, .fini = finish);

/* The console is on card0. */
static void turn_console(const char *quarters)
{
	const char *directories[] = {"graphics",
				     "graphics/fbcon",
				     "drm",
				     "drm/card0",
				     "drm/card0/device",
				     "drm/card0/device/graphics",
				     "drm/card0/device/graphics/fb0"};
	for (int i = 0; i < COUNT_OF(directories); i++)
		mkdir(directories[i], 0755);
	file_write("graphics/fbcon/rotate", quarters);
}

Test(kms_picture, a_half_turn_of_the_plane_is_taken_over_and_outlasts_its_reset)
{
	struct fake_card *card = rig_add_plain_card(0);
	fake_light(&card->connectors[0], 0);
	fake_add_connector(card, HDMI, 400, 300);
	card->plane_rotation = DRM_MODE_ROTATE_180;
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
	rig_rescan();
	cr_expect(kms_rig.facts.rotation == 180 && card->plane_rotation == DRM_MODE_ROTATE_0);
	cr_expect_eq(card->mode_sets, 1);
	rig_ask_for("HDMI-A-2");
	rig_run(100);
	cr_expect_eq(kms_rig.facts.rotation, 0);
	rig_ask_for("");
	rig_run(100);
	cr_expect_eq(kms_rig.facts.rotation, 180);
}

Test(kms_picture, the_console_counts_after_the_panel_and_only_on_its_own_card)
{
	struct fake_card *card = rig_add_plain_card(0);
	turn_console("3\n");
	rig_run(100);
	cr_expect_eq(kms_rig.facts.rotation, 270);
	card->connectors[0].orientation = 3; /* right side up */
	rig_rescan();
	cr_expect_eq(kms_rig.facts.rotation, 90);
	fake_add_connector(fake_add_card(1, "panel"), DRM_MODE_CONNECTOR_DSI, 480, 320);
	rig_rescan();
	cr_expect(kms_rig.facts.size.x == 480 && kms_rig.facts.rotation == 0);
}

Test(kms_picture, a_tube_is_told_by_its_port_or_its_timing_and_an_lcd_is_not_taken_for_one)
{
	enum {
		INTERLACED = DRM_MODE_FLAG_INTERLACE,
		DPI = DRM_MODE_CONNECTOR_DPI
	};
	static const struct {
		uint32_t type, clock;
		uint16_t width, htotal, height, vtotal;
		uint32_t flags;
		bool is_crt;
	} cases[] = {
		{DRM_MODE_CONNECTOR_Composite, 13500, 704, 858, 432, 525, INTERLACED, true},
		{DRM_MODE_CONNECTOR_Composite, 15429, 800, 987, 576, 625, INTERLACED, true},
		{DRM_MODE_CONNECTOR_SVIDEO, 40000, 848, 1088, 480, 517, 0, true},
		{HDMI, 38400, 1920, 2440, 240, 262, 0, true},
		{DRM_MODE_CONNECTOR_VGA, 50000, 2560, 3180, 240, 262, 0, true},
		{DPI, 9600, 506, 610, 240, 262, 0, true},
		{DPI, 38400, 1920, 2458, 288, 312, 0, true},
		{HDMI, 13500, 704, 864, 576, 625, INTERLACED, true},
		{DPI, 9000, 480, 525, 272, 286, 0, false},
		{DPI, 9000, 480, 576, 272, 288, 0, false},
		{HDMI, 33260, 800, 1056, 480, 525, 0, false},
		{HDMI, 74250, 1920, 2200, 1080, 1125, INTERLACED, false},
		{DRM_MODE_CONNECTOR_Component, 74250, 1280, 1650, 720, 750, 0, false},
		{DRM_MODE_CONNECTOR_SPI, 1, 480, 480, 320, 320, 0, false},
		{DRM_MODE_CONNECTOR_VIRTUAL, 0, 800, 0, 480, 0, 0, false},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		drmModeModeInfo mode = {.clock = cases[i].clock,
					.hdisplay = cases[i].width,
					.htotal = cases[i].htotal,
					.vdisplay = cases[i].height,
					.vtotal = cases[i].vtotal,
					.flags = cases[i].flags};
		struct point wanted = cases[i].is_crt ? (struct point){4, 3} : (struct point){0, 0};
		cr_expect(point_equal(mode_aspect(&mode, cases[i].type), wanted), "case %d", i);
	}
	fake_add_connector(fake_add_card(0, "drm-rp1-vec"), DRM_MODE_CONNECTOR_Composite, 704, 432);
	rig_run(100);
	cr_expect(point_equal(kms_rig.facts.aspect, (struct point){4, 3}));
}

Test(kms_picture, a_refused_mode_is_logged_and_the_doctor_finds_the_same_without_a_mode_set)
{
	struct fake_card *card = rig_add_plain_card(0);
	fake_add_mode(&card->connectors[0], 300, 240, 50);
	struct kms_search_result found;
	int refusal = 0;
	kms_search(&found, &kms_rig.preference, NULL);
	cr_expect_eq(kms_first_accepted_mode(&found, &refusal), 0);
	card->refused_width = 320;
	cr_expect(kms_first_accepted_mode(&found, &refusal) == 1 && refusal == -EINVAL);
	cr_expect_eq(card->mode_sets, 0);
	close(found.card.fd);

	rig_expect_picture(card, "HDMI-A-1", 300, 240);
	rig_rescan();
	cr_expect_eq(rig_times_logged("refuses 320x240 at 60 Hz on HDMI-A-1 (Invalid argument); "
				      "the game takes 300x240 at 50 Hz instead"),
		     1);
}
