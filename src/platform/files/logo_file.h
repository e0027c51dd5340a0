#ifndef KMSNAKE_PLATFORM_FILES_LOGO_FILE_H
#define KMSNAKE_PLATFORM_FILES_LOGO_FILE_H

#include "kmsnake/platform/startup.h"

/* After the configuration. Sets logo_path if there is a logo and its header is good. */
void logo_file_find(struct startup *startup);

#endif
