/* The lines that the doctor's parts print. */

#include <stdarg.h>
#include <stdio.h>

#include "cli/doctor.h"
#include "kmsnake/platform/service_user.h"

/* The searches for devices report through callbacks that have no context. */
static FILE *redirection;

void doctor_print_to(FILE *stream)
{
	redirection = stream;
}

static FILE *output(void)
{
	return redirection ? redirection : stdout;
}

void doctor_section(const char *title)
{
	fprintf(output(), "\n%s\n", title);
	fflush(output()); /* a look at a device can hang, and this shows which */
}

void doctor_note(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	fputs(DOCTOR_INDENT, output());
	vfprintf(output(), format, arguments);
	fputc('\n', output());
	va_end(arguments);
}

void doctor_service_denied(struct doctor *doctor, const char *device, const char *group)
{
	if (!service_user_is_current()) {
		doctor_note("this user may not open %s; use sudo to see what the service can",
			    device);
		return;
	}
	doctor_problem(doctor, "the service may not open %s", device);
	doctor_fix("udev must give that to the \"%s\" group: look for a rule in /etc/udev/rules.d "
		   "that does otherwise",
		   group);
}

void doctor_diagnosis(struct doctor *doctor, struct diagnosis diagnosis)
{
	doctor_problem(doctor, "%s", diagnosis.cause);
	doctor_fix("%s", diagnosis.fix);
}
