#ifndef KMSNAKE_PLATFORM_KMS_MODES_H
#define KMSNAKE_PLATFORM_KMS_MODES_H

#include "kmsnake/platform/kms_search.h"

/* Copies the modes out in the order to try them, and returns how many. */
int modes_order(drmModeModeInfo out[KMS_MODES_MAX], const drmModeModeInfo *modes, int count,
		const struct kms_preference *preference);

#endif
