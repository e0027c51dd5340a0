#include "kmsnake/platform/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "kmsnake/store/config.h"

#define LINE_SIZE 1024
#define HELD_SIZE 65536

static bool is_verbose;
static bool is_holding;
static bool is_repeating;
static char held[HELD_SIZE];
static size_t held_length;
static unsigned held_dropped;

static void emit(const char *line, size_t length)
{
	if (!is_holding)
		fwrite(line, 1, length, stderr);
	if (!is_holding && !is_repeating)
		return;
	if (held_dropped == 0 && held_length + length <= sizeof(held)) {
		memcpy(held + held_length, line, length);
		held_length += length;
	} else {
		held_dropped++;
	}
}

/* Each line is one write, so that another process's output cannot land inside it. */
__attribute__((format(printf, 2, 0))) static void log_line(const char *prefix, const char *format,
							   va_list arguments)
{
	char line[LINE_SIZE];
	size_t length = (size_t)snprintf(line, sizeof(line), "%s", prefix);
	vsnprintf(line + length, sizeof(line) - length, format, arguments);
	text_replace_controls(line);
	length = strlen(line);
	line[length] = '\n';
	emit(line, length + 1);
}

void log_problem(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	log_line("kmsnake: ", format, arguments);
	va_end(arguments);
}

void log_file_problem(const char *path, int line, const char *message)
{
	if (line)
		log_problem("%s:%d: %s", path, line, message);
	else
		log_problem("%s: %s", path, message);
}

void log_diagnosis(const struct diagnosis *diagnosis)
{
	if (diagnosis->cause[0])
		log_problem("%s", diagnosis->cause);
	if (diagnosis->fix[0])
		log_problem("%s", diagnosis->fix);
}

void log_fact(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	log_line("", format, arguments);
	va_end(arguments);
}

void log_verbose(const char *format, ...)
{
	if (!is_verbose)
		return;
	va_list arguments;
	va_start(arguments, format);
	log_line("", format, arguments);
	va_end(arguments);
}

void log_set_verbose(bool verbose)
{
	is_verbose = verbose;
}

void log_repeat_after_hold(void)
{
	is_repeating = isatty(STDERR_FILENO);
}

void log_hold(bool hold)
{
	bool was_holding = is_holding;
	is_holding = hold && isatty(STDERR_FILENO);
	if (is_holding || !was_holding)
		return;
	is_repeating = false;
	emit(held, held_length);
	if (held_dropped)
		log_problem("%u more lines did not fit; to keep them all, add 2>FILE",
			    held_dropped);
	held_length = 0;
	held_dropped = 0;
}
