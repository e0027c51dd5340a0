#ifndef KMSNAKE_PLATFORM_KMS_PROPERTY_H
#define KMSNAKE_PLATFORM_KMS_PROPERTY_H

/* A property's id differs from card to card; only its name is fixed. */

#include <stdbool.h>
#include <stdint.h>

struct property {
	uint32_t id; /* 0 if the object has none of that name */
	uint64_t value;
};

/* Looks among an object's `count` properties. */
struct property property_find(int fd, const uint32_t *ids, const uint64_t *values, int count,
			      const char *name);

#endif
