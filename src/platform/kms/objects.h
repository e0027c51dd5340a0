#ifndef KMSNAKE_PLATFORM_KMS_OBJECTS_H
#define KMSNAKE_PLATFORM_KMS_OBJECTS_H

/* Asking about a card's objects: connectors, modes, planes and their properties. */

#include "kmsnake/platform/kms_search.h"

/* Makes the kernel probe the connector, which is slow: never do it for a frame.
 * False if there is no such connector, or it is not one for a screen. */
bool output_probe(struct kms_output *output, int fd, const drmModeRes *resources,
		  uint32_t connector_id, const struct kms_preference *preference);

/* Sets the connector's DPMS property. The mode and the buffer stay, ready for the way back. */
int output_set_power(int fd, uint32_t connector_id, bool on);

/* Copies the modes out in the order to try them, and returns how many. */
int modes_order(drmModeModeInfo out[KMS_MODES_MAX], const drmModeModeInfo *modes, int count,
		const struct kms_preference *preference);

/* Undoes what the last user of the CRTC left behind, and a legacy mode set would keep. */
void planes_reset(int fd, const struct kms_output *output);

/* A property's id differs from card to card; only its name is fixed. */
struct property {
	uint32_t id; /* 0 if the object has none of that name */
	uint64_t value;
};

/* Looks among an object's `count` properties. */
struct property property_find(int fd, const uint32_t *ids, const uint64_t *values, int count,
			      const char *name);

#endif
