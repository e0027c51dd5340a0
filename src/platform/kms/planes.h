#ifndef KMSNAKE_PLATFORM_KMS_PLANES_H
#define KMSNAKE_PLATFORM_KMS_PLANES_H

#include "kmsnake/platform/kms_search.h"

/* Undoes what the last user of the CRTC left behind, and a legacy mode set would keep. */
void planes_reset(int fd, const struct kms_output *output);

#endif
