/* A connector's margin properties make the driver shrink the picture inside a black border, to
 * undo a television's overscan. They last from one program to the next, and nothing moves the touch
 * layer with them. The game has a `margin` of its own, which touch does follow. */

#include <stdio.h>
#include <string.h>

#include "objects.h"

#define COMMAND_LINE_SIZE 4096

static const struct {
	const char *property, *option;
} edges[] = {
	{"left margin", "margin_left="},
	{"right margin", "margin_right="},
	{"top margin", "margin_top="},
	{"bottom margin", "margin_bottom="},
};

/* An argument is video=CONNECTOR:MODE,OPTION,... and without a connector it is for all of them. */
static bool is_for(const char *argument, const char *connector)
{
	if (strncmp(argument, "video=", strlen("video=")) != 0)
		return false;
	const char *name = argument + strlen("video=");
	size_t length = strcspn(name, ":");
	return !name[length] ||
	       (length == strlen(connector) && strncmp(name, connector, length) == 0);
}

/* If the command line cannot be read, the margin may well be the owner's. */
static bool may_be_wanted(const char *path, const char *connector, const char *option)
{
	FILE *file = fopen(path, "re");
	if (!file)
		return true;
	char line[COMMAND_LINE_SIZE];
	line[fread(line, 1, sizeof(line) - 1, file)] = '\0';
	fclose(file);
	char *rest = line;
	for (const char *argument; (argument = strsep(&rest, " \t\n\""));)
		if (is_for(argument, connector) && strstr(argument, option))
			return true;
	return false;
}

void margins_reset(int fd, const struct kms_output *output, const char *command_line)
{
	drmModeConnector *connector = drmModeGetConnectorCurrent(fd, output->connector_id);
	for (int i = 0; connector && i < connector->count_props; i++) {
		drmModePropertyRes *property = connector->prop_values[i]
						       ? drmModeGetProperty(fd, connector->props[i])
						       : NULL;
		for (int edge = 0; property && edge < COUNT_OF(edges); edge++)
			if (strcmp(property->name, edges[edge].property) == 0 &&
			    !may_be_wanted(command_line, output->name, edges[edge].option))
				drmModeConnectorSetProperty(fd, output->connector_id,
							    property->prop_id, 0);
		drmModeFreeProperty(property);
	}
	drmModeFreeConnector(connector);
}
