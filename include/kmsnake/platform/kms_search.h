#ifndef KMSNAKE_PLATFORM_KMS_SEARCH_H
#define KMSNAKE_PLATFORM_KMS_SEARCH_H

/* Which card, which connector and which modes. A search looks at every card, because their numbers
 * change from boot to boot. It sets no mode. */

#include <stdbool.h>
#include <stdint.h>
#include <xf86drmMode.h>

#include "kmsnake/base/display_facts.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/store/settings.h"

#define KMS_DIRECTORY "/dev/dri"
#define KMS_SYSFS "/sys/class"
#define KMS_COMMAND_LINE "/proc/cmdline"
#define KMS_PATH_SIZE 128
#define KMS_NAME_SIZE 32
#define KMS_MODES_MAX 48

/* The `output` and `mode` settings. */
struct kms_preference {
	const char *directory, *sysfs, *command_line;
	char output[SETTING_TEXT_SIZE]; /* "" for any */
	bool takes_another;             /* output, while that one has no display */
	struct point size;              /* {0, 0} for any */
	int hertz;                      /* 0 for any */
};

/* The first that asks for a rotation counts. */
enum kms_rotation_source {
	KMS_ROTATION_OF_PANEL,
	KMS_ROTATION_OF_PLANE,
	KMS_ROTATION_OF_CONSOLE,
};

struct kms_output {
	char name[OUTPUT_NAME_SIZE];
	const char *unusable; /* why, or NULL */
	uint32_t connector_id, connector_type, crtc_id;
	int crtc_index;
	bool connected; /* as against unknown */
	bool link_bad;
	int rotation;
	enum kms_rotation_source rotation_source;
	struct point shown; /* the size of its present mode; {0, 0} while it has none */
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

/* In order of how near the search came to a picture. Of several faults, the latest is reported. */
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
	struct output_names outputs;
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

/* No card has a display that the game would take, even if it could have the card. */
static inline bool kms_found_no_display(enum kms_status status)
{
	return status <= KMS_NO_SUCH_OUTPUT;
}

struct kms_preference kms_preference_of(const struct settings *settings);

/* `observer` may be NULL. */
void kms_search(struct kms_search_result *found, const struct kms_preference *preference,
		const struct kms_observer *observer);

/* For a search that failed. */
struct diagnosis kms_diagnose(const struct kms_search_result *found,
			      const struct kms_preference *preference);

/* Asks the driver about the output's modes in turn, without setting any. Returns the place of the
 * first that it accepts, or -1 if there is no telling. `refusal` is the first mode's errno. */
int kms_first_accepted_mode(const struct kms_search_result *found, int *refusal);

/* For an output that shows `instead` of its first mode, which failed with that negative errno. */
struct diagnosis kms_diagnose_refusal(const struct kms_output *output,
				      const drmModeModeInfo *instead, int error);

/* False if the `mode` setting names a size that the output does not offer. */
bool kms_offers_mode(const struct kms_output *output, const struct kms_preference *preference);

#endif
