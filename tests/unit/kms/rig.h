#ifndef KMSNAKE_TESTS_KMS_RIG_H
#define KMSNAKE_TESTS_KMS_RIG_H

/* The KMS back end on the fake's clock, showing a square that moves a pixel a millisecond. */

#include <criterion/criterion.h>

#include "fake_drm.h"
#include "platform/kms/kms.h"

#define HDMI DRM_MODE_CONNECTOR_HDMIA

struct kms_rig {
	struct kms_preference preference;
	struct kms *kms;
	bool has_display;
	struct display_facts facts;
	int losses; /* of the display, each of which pauses a game */
	int spares; /* that the test expects */
	int wakes, scenes;
	bool moving, powered_down;
	int64_t phase;             /* of the square */
	struct rect second_square; /* from the first one's corner; empty for none */
	struct scene scene;
};

extern struct kms_rig kms_rig;

/* A suite's .init and .fini. */
void rig_start(void);
void rig_finish(void);

/* The first call starts the back end. */
void rig_run(int milliseconds);

/* As after an event from udev. */
void rig_rescan(void);

/* As the `output` setting. */
void rig_ask_for(const char *output);

int rig_times_logged(const char *text);

/* Stops the square, and checks that the card shows the last scene in that mode, and that nothing
 * has leaked. */
void rig_expect_picture(const struct fake_card *card, const char *connector, int width, int height);

/* A card with one HDMI port, at 320x240. */
struct fake_card *rig_add_plain_card(int number);

#endif
