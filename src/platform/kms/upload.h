#ifndef KMSNAKE_PLATFORM_KMS_UPLOAD_H
#define KMSNAKE_PLATFORM_KMS_UPLOAD_H

/* DIRTYFB, for a display that keeps its own copy of the picture. */

#include "scanout.h"

/* Blocks until the display has the damaged pixels of the buffer on screen. */
int upload_damage(const struct scanout *scanout, const struct damage *damage);

#endif
