#ifndef KMSNAKE_TESTS_DEVICE_FILE_H
#define KMSNAKE_TESTS_DEVICE_FILE_H

/* The descriptions in tests/devices. */

#include <cjson/cJSON.h>
#include <stdbool.h>

#include "kmsnake/input/device.h"

/* With every axis at rest, or at its `initial` value if it has one. */
bool device_file_load(const char *path, struct device_description *out);

/* The whole file, or NULL. The caller deletes it. */
cJSON *device_file_read(const char *path);

#endif
