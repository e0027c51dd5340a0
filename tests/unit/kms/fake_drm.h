#ifndef KMSNAKE_TESTS_FAKE_DRM_H
#define KMSNAKE_TESTS_FAKE_DRM_H

/* Stands in for libdrm in the unit tests and the benchmark, for hardware that QEMU does not have. A
 * card is a plain file in a temporary directory, and its buffers are parts of that file. */

#include <xf86drmMode.h>

#include "kmsnake/gfx/painter.h"
#include "kmsnake/platform/kms_search.h"

#define FAKE_CARDS 3
#define FAKE_BUFFERS 4
#define FAKE_CRTC_ID(index) (70U + (uint32_t)(index))

/* For a misuse of libdrm. The benchmark links the fake too, and has no test framework. */
#define FAKE_REQUIRE(condition) fake_require(condition, #condition)
void fake_require(bool holds, const char *condition);

struct fake_connector {
	uint32_t type; /* 0 ends the list */
	drmModeConnection status;
	uint32_t possible_crtcs;
	uint64_t orientation, link_status, non_desktop;
	uint64_t left_margin, top_margin;
	bool is_down;     /* by DPMS */
	uint32_t crtc_id; /* that lights it, or 0 */
	int buffer;       /* that it shows; 0 while the console does */
	drmModeModeInfo shown;
	int mode_count;
	drmModeModeInfo modes[64];
};

struct fake_buffer {
	size_t size; /* 0: the place is free */
	struct point extent;
	struct surface surface;
};

struct fake_card {
	const char *driver; /* NULL: there is no such card */
	struct fake_connector connectors[3];
	bool held;
	bool has_vblank;
	bool uploads;         /* it shows only what a mode set, a flip or DIRTYFB sends */
	int bus_hertz;        /* DIRTYFB blocks while it sends 16 bits a pixel; 0 for no time */
	int flip_ms;          /* without a vertical blank */
	int flips_to_lose;    /* they never complete */
	uint32_t only_format; /* a fourcc, or 0 for any */
	size_t memory;        /* for buffers; 0 for plenty */
	int refused_width;    /* a mode set fails for it */
	bool refuses_dpms;
	uint64_t plane_rotation;

	/* What it has been made to do. */
	struct fake_buffer buffers[FAKE_BUFFERS];
	int front, pending;          /* ids of buffers, or 0 */
	struct fake_buffer own_copy; /* of a display that uploads */
	int64_t flip_due;
	void *flip_data;
	drmModeModeInfo mode;
	uint32_t crtc_id, connector_id;
	int mode_sets, flips, uploads_made, probes;
	int64_t uploaded_area, uploading_us; /* by DIRTYFB, in all */
};

struct fake_drm {
	char directory[64];
	int64_t now;
	struct fake_card cards[FAKE_CARDS];
};

extern struct fake_drm fake;

void fake_start(void);
void fake_finish(void);

/* For any output and any mode, among the fake's cards. */
struct kms_preference fake_preference(void);

struct fake_card *fake_add_card(int number, const char *driver);
void fake_remove_card(int number);

/* Connected, with one preferred mode at 60 Hz. */
struct fake_connector *fake_add_connector(struct fake_card *card, uint32_t type, int width,
					  int height);
drmModeModeInfo *fake_add_mode(struct fake_connector *connector, int width, int height, int hertz);

/* As the kernel's console leaves it: lit by that CRTC, in its first mode. */
void fake_light(struct fake_connector *connector, int crtc_index);

/* The card that a descriptor was opened on; NULL, with errno set, once it has been removed. */
struct fake_card *fake_card_of(int fd);

/* What a monitor would show, or NULL. */
const struct surface *fake_picture(const struct fake_card *card);

#endif
