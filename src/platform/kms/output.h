#ifndef KMSNAKE_PLATFORM_KMS_OUTPUT_H
#define KMSNAKE_PLATFORM_KMS_OUTPUT_H

#include "kmsnake/platform/kms_search.h"

/* Makes the kernel probe the connector, which is slow: never do it for a frame.
 * False if there is no such connector, or it is not one for a screen. */
bool output_probe(struct kms_output *output, int fd, const drmModeRes *resources,
		  uint32_t connector_id, const struct kms_preference *preference);

#endif
