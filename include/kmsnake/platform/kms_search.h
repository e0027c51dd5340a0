#ifndef KMSNAKE_PLATFORM_KMS_SEARCH_H
#define KMSNAKE_PLATFORM_KMS_SEARCH_H

/* Which card, which connector and which modes. A search looks at every card, because their numbers
 * change from boot to boot, and changes nothing on any screen. */

#include <stdbool.h>
#include <stdint.h>
#include <xf86drmMode.h>

#include "kmsnake/base/geometry.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/store/settings.h"

#define KMS_FOLDER "/dev/dri"
#define KMS_PATH_SIZE 128
#define KMS_NAME_SIZE 32
#define KMS_MODES_MAX 48

/* The `output` and `mode` settings. */
struct kms_preference {
	const char *folder;
	const char *output; /* "" for any */
	struct point size;  /* {0, 0} for any */
	int hertz;          /* 0 for any */
};

struct kms_output {
	char name[KMS_NAME_SIZE];
	const char *unusable; /* why, or NULL */
	uint32_t connector_id, connector_type, crtc_id;
	int crtc_index;
	bool connected; /* as against unknown */
	bool link_bad;
	int rotation;
	struct point millimetres;
	int mode_count;
	drmModeModeInfo modes[KMS_MODES_MAX]; /* in the order to try them */
};

struct kms_card {
	char path[KMS_PATH_SIZE];
	char driver[KMS_NAME_SIZE];
	int fd; /* or a negative errno */
	bool can_display;
	bool is_master;
};

/* Of several, the last is the nearest to a picture, and the one to tell. */
enum kms_status {
	KMS_NO_CARD,
	KMS_NO_DRIVER,
	KMS_NO_DISPLAY,
	KMS_NO_SUCH_OUTPUT,
	KMS_CANNOT_OPEN,
	KMS_NO_PERMISSION,
	KMS_HELD,
	KMS_NO_MODE_WORKS,
	KMS_FINE,
};

struct kms_search_result {
	enum kms_status status;
	struct kms_card card; /* open only with KMS_FINE; else the one that has the fault */
	struct kms_output output;
};

/* Sees each card, and then each of its connectors. */
struct kms_observer {
	void (*card)(const struct kms_card *card);
	void (*output)(const struct kms_output *output);
};

static inline struct point kms_mode_size(const drmModeModeInfo *mode)
{
	return (struct point){mode->hdisplay, mode->vdisplay};
}

/* It points into `settings`. */
struct kms_preference kms_preference_of(const struct settings *settings);

/* `current` is the display in use, or NULL. Its descriptor is used again and never closed, and it
 * wins a tie. `observer` may be NULL. */
void kms_search(struct kms_search_result *found, const struct kms_preference *preference,
		const struct kms_search_result *current, const struct kms_observer *observer);

/* For a search that failed. */
struct diagnosis kms_diagnose(const struct kms_search_result *found,
			      const struct kms_preference *preference);

/* False if the `mode` setting names a size that the output does not offer. */
bool kms_offers_mode(const struct kms_output *output, const struct kms_preference *preference);

#endif
