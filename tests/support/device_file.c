#include "device_file.h"

#include <libevdev/libevdev.h>
#include <stdio.h>
#include <stdlib.h>

#define FILE_SIZE_MAX 32768

cJSON *device_file_read(const char *path)
{
	char text[FILE_SIZE_MAX];
	FILE *file = fopen(path, "re");
	if (!file)
		return NULL;
	size_t size = fread(text, 1, sizeof(text), file);
	fclose(file);
	return cJSON_ParseWithLength(text, size);
}

int device_file_code(unsigned type, const char *name)
{
	char *end;
	long number = strtol(name, &end, 10);
	if (end == name || *end)
		return libevdev_event_code_from_name(type, name);
	return number <= libevdev_event_type_get_max(type) ? (int)number : -1;
}

static int code_of(unsigned type, const cJSON *item)
{
	if (cJSON_IsNumber(item))
		return item->valueint <= libevdev_event_type_get_max(type) ? item->valueint : -1;
	return cJSON_IsString(item) ? device_file_code(type, item->valuestring) : -1;
}

static int number_in(const cJSON *object, const char *key, int otherwise)
{
	const cJSON *item = cJSON_GetObjectItem(object, key);
	return cJSON_IsNumber(item) ? item->valueint : otherwise;
}

static const cJSON *first_in(const cJSON *object, const char *key)
{
	const cJSON *list = cJSON_GetObjectItem(object, key);
	return list ? list->child : NULL;
}

static bool describe(const cJSON *file, struct device_description *out)
{
	const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(file, "name"));
	if (!name)
		return false;
	*out = (struct device_description){.bus = number_in(file, "bus", 0),
					   .vendor = (uint16_t)number_in(file, "vendor", 0),
					   .product = (uint16_t)number_in(file, "product", 0)};
	snprintf(out->name, sizeof(out->name), "%s", name);

	for (const cJSON *item = first_in(file, "props"); item; item = item->next) {
		int code =
			cJSON_IsString(item) ? libevdev_property_from_name(item->valuestring) : -1;
		if (code < 0)
			return false;
		out->properties |= 1U << code;
	}
	for (const cJSON *item = first_in(file, "keys"); item; item = item->next) {
		int code = code_of(EV_KEY, item);
		if (code < 0)
			return false;
		device_add_key(out, (unsigned)code);
	}
	for (const cJSON *item = first_in(file, "rel"); item; item = item->next) {
		int code = code_of(EV_REL, item);
		if (code < 0)
			return false;
		out->relative_axes |= 1U << code;
	}
	for (const cJSON *item = first_in(file, "abs"); item; item = item->next) {
		int code = item->string ? libevdev_event_code_from_name(EV_ABS, item->string) : -1;
		if (code < 0)
			return false;
		out->axes[code] = (struct device_axis){
			.present = true,
			.min = number_in(item, "min", 0),
			.max = number_in(item, "max", 0),
			.value = number_in(item, "initial", number_in(item, "rest", 0)),
		};
	}
	return true;
}

bool device_file_load(const char *path, struct device_description *out)
{
	cJSON *file = device_file_read(path);
	bool loaded = file && describe(file, out);
	cJSON_Delete(file);
	return loaded;
}
