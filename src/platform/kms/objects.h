#ifndef KMSNAKE_PLATFORM_KMS_OBJECTS_H
#define KMSNAKE_PLATFORM_KMS_OBJECTS_H

/* Asking about a card's objects: connectors, modes, planes and their properties. */

#include "kmsnake/platform/kms_search.h"

struct spare_outputs;

/* As kms_search. `current` is the display in use, or NULL. Its descriptor is used again and never
 * closed, and it wins a tie. `spares` may be NULL. */
void search_again(struct kms_search_result *found, const struct kms_preference *preference,
		  const struct kms_search_result *current, const struct spare_outputs *spares,
		  const struct kms_observer *observer);

/* Makes the kernel probe the connector, which is slow: never do it for a frame. False if the
 * connector has gone. */
bool output_probe(struct kms_output *output, int fd, const drmModeRes *resources,
		  uint32_t connector_id, const struct kms_preference *preference);

/* The CRTC that has a mode set for the connector, even if DPMS is off, to be freed; or NULL. */
drmModeCrtc *output_lit_crtc(int fd, const drmModeConnector *connector);

/* Sets the connector's DPMS property. The mode and the buffer stay, ready for the way back. */
int output_set_power(int fd, uint32_t connector_id, bool on);

/* Copies the modes out in the order to try them, and returns how many. */
int modes_order(drmModeModeInfo out[KMS_MODES_MAX], const drmModeModeInfo *modes, int count,
		const struct kms_preference *preference);

/* The shape of the glass, if the mode is for a television tube; else {0, 0}. */
struct point mode_aspect(const drmModeModeInfo *mode, uint32_t connector_type);

/* Gives an output whose panel asks for no rotation that of the kernel's console. */
void rotation_inherit(struct kms_output *output, const struct kms_card *card, const char *sysfs);

/* The primary plane that can serve the output's CRTC, or 0. */
uint32_t planes_primary(int fd, const struct kms_output *output);

/* Hides the cursor and resets the planes' rotation, both of which a legacy mode set would keep. */
void planes_reset(int fd, const struct kms_output *output);

/* Zeroes the connector's margins, but for those that a video= in that file has set. */
void margins_reset(int fd, const struct kms_output *output, const char *command_line);

/* A property's id differs from card to card; only its name is fixed. */
struct property {
	uint32_t id; /* 0 if the object has none of that name */
	uint64_t value;
};

/* Looks among an object's `count` properties. */
struct property property_find(int fd, const uint32_t *ids, const uint64_t *values, int count,
			      const char *name);

/* `type` is a DRM_MODE_OBJECT_*. */
struct property property_of(int fd, uint32_t object_id, uint32_t type, const char *name);

#endif
