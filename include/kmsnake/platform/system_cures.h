#ifndef KMSNAKE_PLATFORM_SYSTEM_CURES_H
#define KMSNAKE_PLATFORM_SYSTEM_CURES_H

/* The cures that depend on how this system boots. */

#define CURE_JOIN_VIDEO "join the \"video\" group and log in again: sudo usermod -aG video $USER"

struct system_cures {
	const char *load_a_driver;
	const char *kernel_arguments; /* where they are kept: to follow "in" */
};

const struct system_cures *system_cures(void);

#endif
