#include <drm_fourcc.h>
#include <stdio.h>
#include <unistd.h>

#include "rig.h"
#include "support/scratch.h"

TestSuite(kms_modes, .init = rig_start, .fini = rig_finish);

static void expect_first_mode(int width, int height, unsigned hertz)
{
	struct kms_search_result found;
	kms_search(&found, &kms_rig.preference, NULL);
	cr_assert_eq(found.status, KMS_FINE);
	close(found.card.fd);
	const drmModeModeInfo *mode = &found.output.modes[0];
	cr_expect(mode->hdisplay == width && mode->vdisplay == height && mode->vrefresh == hertz &&
			  !(mode->flags & DRM_MODE_FLAG_INTERLACE),
		  "%dx%d at %u", mode->hdisplay, mode->vdisplay, mode->vrefresh);
}

static struct fake_connector *add_television(void)
{
	struct fake_connector *tv = fake_add_connector(fake_add_card(0, "vc4"), HDMI, 3840, 2160);
	for (int i = 0; i < KMS_MODES_MAX; i++)
		fake_add_mode(tv, 2560 + i, 1440, 60);
	fake_add_mode(tv, 1920, 1080, 120);
	fake_add_mode(tv, 1920, 1080, 60)->flags = DRM_MODE_FLAG_INTERLACE;
	fake_add_mode(tv, 1920, 1080, 60);
	fake_add_mode(tv, 1920, 1080, 50);
	fake_add_mode(tv, 1280, 720, 60);
	return tv;
}

Test(kms_modes, a_4k_set_gets_1080p_unless_told_otherwise)
{
	struct fake_connector *tv = add_television();
	expect_first_mode(1920, 1080, 60);
	fake_add_mode(tv, 1024, 768, 60)->type = DRM_MODE_TYPE_USERDEF;
	expect_first_mode(1024, 768, 60);
	kms_rig.preference.size = (struct point){3840, 2160};
	expect_first_mode(3840, 2160, 60);
	kms_rig.preference.size = (struct point){1920, 1080};
	kms_rig.preference.hertz = 50;
	expect_first_mode(1920, 1080, 50);
}

Test(kms_modes, the_preferred_mode_wins_and_the_first_stands_in_for_it)
{
	struct fake_connector *port = fake_add_connector(fake_add_card(0, "vc4"), HDMI, 1280, 720);
	port->modes[0].type = 0;
	drmModeModeInfo *second = fake_add_mode(port, 1024, 600, 60);
	expect_first_mode(1280, 720, 60);
	second->type = DRM_MODE_TYPE_PREFERRED;
	expect_first_mode(1024, 600, 60);
}

Test(kms_modes, a_mode_that_is_not_offered_is_reported_and_the_game_comes_up)
{
	struct fake_card *card = rig_add_plain_card(0);
	kms_rig.preference.size = (struct point){1366, 768};
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
	cr_expect_eq(rig_times_logged("HDMI-A-1 has no mode 1366x768"), 1);
}

Test(kms_modes, a_refused_mode_falls_to_the_next)
{
	struct fake_card *card = rig_add_plain_card(0);
	fake_add_mode(&card->connectors[0], 180, 120, 60);
	card->refused_width = 320;
	rig_expect_picture(card, "HDMI-A-1", 180, 120);
	cr_expect_eq(rig_times_logged("first frame"), 1);
}

Test(kms_modes, rgb565_with_a_padded_pitch)
{
	struct fake_card *card = fake_add_card(0, "tiny");
	fake_add_connector(card, HDMI, 366, 240);
	card->only_format = DRM_FORMAT_RGB565;
	kms_rig.moving = true;
	rig_run(200);
	rig_expect_picture(card, "HDMI-A-1", 366, 240);
	cr_expect(fake_picture(card)->format == PIXEL_RGB565 && fake_picture(card)->pitch == 768);
}

Test(kms_modes, as_memory_shrinks_so_do_depth_mode_and_buffers)
{
	static const struct {
		int memory, width, height;
		enum pixel_format format;
		bool flips;
	} cases[] = {
		{2 * 512 * 256 * 4, 512, 256, PIXEL_XRGB8888, true},
		{2 * 512 * 256 * 2, 512, 256, PIXEL_RGB565, true},
		{2 * 256 * 128 * 4, 256, 128, PIXEL_XRGB8888, true},
		{256 * 128 * 2, 256, 128, PIXEL_RGB565, false},
	};
	struct fake_card *card = fake_add_card(0, "vc4");
	fake_add_mode(fake_add_connector(card, HDMI, 512, 256), 256, 128, 60);
	rig_run(0);
	for (int i = 0; i < COUNT_OF(cases); i++) {
		card->memory = (size_t)cases[i].memory;
		card->flips = 0;
		kms_driver.suspend(kms_rig.kms, fake.now);
		kms_driver.resume(kms_rig.kms, fake.now);
		kms_rig.moving = true;
		rig_run(100);
		rig_expect_picture(card, "HDMI-A-1", cases[i].width, cases[i].height);
		cr_expect_eq(fake_picture(card)->format, cases[i].format);
		cr_expect_eq(card->flips > 0, cases[i].flips);
	}
}

Test(kms_modes, with_no_memory_at_all_it_says_so_and_tries_again)
{
	struct fake_card *card = rig_add_plain_card(0);
	card->memory = 1;
	rig_run(20000);
	cr_expect_eq(rig_times_logged("cannot show a picture on HDMI-A-1: Cannot allocate memory"),
		     1);
	card->memory = 0;
	rig_run(5000);
	rig_expect_picture(card, "HDMI-A-1", 320, 240);
}

Test(kms_modes, margins_are_zeroed_but_for_those_that_this_connectors_video_argument_sets)
{
	static const struct {
		const char *arguments;
		uint64_t left, top;
	} cases[] = {
		{"quiet video=HDMI-A-1:320x240@60\n", 0, 0},
		{"video=HDMI-A-1:320x240@60,margin_left=48 quiet\n", 48, 0},
		{"video=HDMI-A-10:320x240,margin_left=48 video=HDMI-A-1:margin_top=48\n", 0, 48},
		{"video=320x240,margin_top=48,margin_left=48\n", 48, 48},
		{NULL, 48, 48},
	};
	char path[KMS_PATH_SIZE];
	snprintf(path, sizeof(path), "%s/cmdline", fake.directory);
	kms_rig.preference.command_line = path;
	struct fake_connector *port = &rig_add_plain_card(0)->connectors[0];
	rig_run(0);
	for (int i = 0; i < COUNT_OF(cases); i++) {
		if (cases[i].arguments)
			file_write(path, cases[i].arguments);
		port->left_margin = port->top_margin = 48;
		kms_driver.suspend(kms_rig.kms, fake.now);
		kms_driver.resume(kms_rig.kms, fake.now);
		unlink(path);
		cr_expect(port->left_margin == cases[i].left && port->top_margin == cases[i].top,
			  "%d", i);
	}
}
