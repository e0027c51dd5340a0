#ifndef KMSNAKE_PLATFORM_SYSTEM_FIXES_H
#define KMSNAKE_PLATFORM_SYSTEM_FIXES_H

/* The fixes that depend on how this system boots. */

#define FIX_JOIN_VIDEO "join the \"video\" group and log in again: sudo usermod -aG video $USER"

struct system_fixes {
	const char *load_a_driver;
	const char *kernel_arguments; /* where they are kept: to follow "in" */
};

const struct system_fixes *system_fixes(void);

#endif
