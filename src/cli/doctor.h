#ifndef KMSNAKE_CLI_DOCTOR_H
#define KMSNAKE_CLI_DOCTOR_H

/* `kmsnake doctor` only reads. Each part looks at one side of the machine. */

#include <stdbool.h>
#include <stdio.h>

#include "kmsnake/platform/log.h"
#include "kmsnake/store/settings.h"

#define DOCTOR_INDENT "  "

struct doctor {
	const struct settings *settings;
	bool system; /* --system: for the service, rather than for this user */
	int problems;
};

void doctor_print_to(FILE *stream); /* NULL for standard output, as at first */
void doctor_section(const char *title);
void doctor_note(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Every problem is followed by its fix, and makes the exit status 1. */
#define doctor_problem(doctor, ...) ((doctor)->problems++, doctor_note("problem: " __VA_ARGS__))
#define doctor_fix(...) doctor_note("   cure: " __VA_ARGS__)
void doctor_diagnosis(struct doctor *doctor, struct diagnosis diagnosis);

/* With --system, for a device that may not be opened. `group` is the one that should own it. */
void doctor_service_denied(struct doctor *doctor, const char *device, const char *group);

void doctor_check_display(struct doctor *doctor);
/* A part of that. Returns whether it has said where the game plays, or why it cannot. */
bool doctor_check_framebuffers(struct doctor *doctor, bool cards_are_bare);
void doctor_check_input(struct doctor *doctor);
void doctor_check_sound(struct doctor *doctor);

#endif
