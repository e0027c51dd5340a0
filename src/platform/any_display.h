#ifndef KMSNAKE_PLATFORM_ANY_DISPLAY_H
#define KMSNAKE_PLATFORM_ANY_DISPLAY_H

#include "kmsnake/platform/display.h"

/* As any_display_driver's `create`, over these two. */
void *any_display_create(const struct display_driver *kms, const struct display_driver *fbdev,
			 const struct settings *settings, struct display_listener listener);

#endif
