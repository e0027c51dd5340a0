#ifndef KMSNAKE_PLATFORM_STORAGE_LOGO_FILE_H
#define KMSNAKE_PLATFORM_STORAGE_LOGO_FILE_H

#include "kmsnake/platform/setup.h"

/* After the configuration. Sets logo_path if there is a logo and its header is good. */
void logo_file_find(struct setup *setup);

#endif
