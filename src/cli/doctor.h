#ifndef KMSNAKE_CLI_DOCTOR_H
#define KMSNAKE_CLI_DOCTOR_H

/* `kmsnake doctor` only reads. Each part looks at one side of the machine. */

#include <stdbool.h>

#include "kmsnake/store/settings.h"

struct doctor {
	const struct settings *settings;
	bool system; /* --system: for the service, rather than for this user */
	int problems;
};

#define DOCTOR_FORMAT __attribute__((format(printf, 2, 3)))

void doctor_section(struct doctor *doctor, const char *title);
void doctor_note(struct doctor *doctor, const char *format, ...) DOCTOR_FORMAT;

/* Every problem is followed by its cure, and makes the exit status 1. */
void doctor_problem(struct doctor *doctor, const char *format, ...) DOCTOR_FORMAT;
void doctor_cure(struct doctor *doctor, const char *format, ...) DOCTOR_FORMAT;

void doctor_check_display(struct doctor *doctor);
void doctor_check_input(struct doctor *doctor);
void doctor_check_sound(struct doctor *doctor);

#endif
