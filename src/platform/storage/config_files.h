#ifndef KMSNAKE_PLATFORM_STORAGE_CONFIG_FILES_H
#define KMSNAKE_PLATFORM_STORAGE_CONFIG_FILES_H

#include "kmsnake/platform/setup.h"

/* Reads /etc's file and then the boot partition's, or only that of --config, into one layer. */
void config_files_read(struct setup *setup, const struct setup_request *request,
		       const struct config_places *places);

#endif
