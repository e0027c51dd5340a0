#ifndef KMSNAKE_TESTS_DEVICE_FILE_H
#define KMSNAKE_TESTS_DEVICE_FILE_H

/* The descriptions in tests/devices. */

#include <cjson/cJSON.h>
#include <stdbool.h>

#include "kmsnake/input/device.h"

/* With every axis at rest, or at its `initial` value if it has one. */
bool device_file_load(const char *path, struct device_description *out);

/* A code with no name is written as a number. Returns -1 if there is none such. */
int device_file_code(unsigned type, const char *name);

/* The whole file, or NULL. The caller deletes it. */
cJSON *device_file_read(const char *path);

#endif
