#include "objects.h"

#include <string.h>
#include <xf86drmMode.h>

struct property property_find(int fd, const uint32_t *ids, const uint64_t *values, int count,
			      const char *name)
{
	for (int i = 0; i < count; i++) {
		drmModePropertyRes *property = drmModeGetProperty(fd, ids[i]);
		bool matches = property && strcmp(property->name, name) == 0;
		drmModeFreeProperty(property);
		if (matches)
			return (struct property){ids[i], values[i]};
	}
	return (struct property){0, 0};
}

struct property property_of(int fd, uint32_t object_id, uint32_t type, const char *name)
{
	drmModeObjectProperties *all = drmModeObjectGetProperties(fd, object_id, type);
	struct property property = {0, 0};
	if (all)
		property = property_find(fd, all->props, all->prop_values, (int)all->count_props,
					 name);
	drmModeFreeObjectProperties(all);
	return property;
}
