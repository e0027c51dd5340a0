#include "kmsnake/platform/fbcon.h"

#include <stdio.h>

int fbcon_rotation(const char *path)
{
	FILE *file = fopen(path, "re");
	if (!file)
		return 0;
	int quarters = fgetc(file) - '0';
	fclose(file);
	return quarters >= 0 && quarters < 4 ? quarters * 90 : 0;
}
