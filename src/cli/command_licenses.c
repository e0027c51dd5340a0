#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"

/* The build embeds the package's copyright file, so that the two cannot disagree. */
extern const unsigned char licenses_text[];

int command_licenses(void)
{
	fputs((const char *)licenses_text, stdout);
	return EXIT_SUCCESS;
}
