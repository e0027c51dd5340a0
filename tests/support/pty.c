#include "support/pty.h"

#include <criterion/criterion.h>
#include <ftw.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include "kmsnake/platform/loop.h"

#define DEADLINE_MS (60 * SECOND_MS)

static int64_t deadline;

static void become(const char *command, const char *directory)
{
	char binary[4096];
	snprintf(binary, sizeof(binary), "KMSNAKE=%s", getenv("KMSNAKE"));
	char *environment[] = {binary,
			       "TERM=xterm-256color",
			       "LANG=C.UTF-8",
			       "PATH=/usr/bin:/bin",
			       "HOME=/nonexistent",
			       NULL};
	for (int number = 1; number < SIGRTMIN; number++)
		signal(number, SIG_DFL);
	setrlimit(RLIMIT_CORE, &(struct rlimit){0});
	if (chdir(directory) == 0)
		execle("/bin/sh", "sh", "-c", command, NULL, environment);
	_exit(127);
}

/* What the emulator itself has to say, such as that it lost the focus. */
static void report(const char *bytes, size_t length, void *self)
{
	const struct pty *pty = self;
	cr_assert_eq(write(pty->master, bytes, length), (ssize_t)length);
}

void pty_start(struct pty *pty, const char *command)
{
	cr_assert_not_null(getenv("KMSNAKE"), "KMSNAKE must name the binary");
	*pty = (struct pty){.directory = "/tmp/kmsnake-pty-XXXXXX"};
	deadline = clock_now() + DEADLINE_MS;
	cr_assert_not_null(mkdtemp(pty->directory));
	emulator_init(&pty->emulator, (struct point){80, 24});
	vterm_output_set_callback(pty->emulator.vterm, report, pty);

	int slave;
	struct winsize window = {.ws_col = 80, .ws_row = 24};
	cr_assert_eq(openpty(&pty->master, &slave, NULL, NULL, &window), 0);
	cr_assert_eq(tcgetattr(slave, &pty->original), 0);
	pty->pid = fork();
	if (pty->pid == 0) {
		close(pty->master);
		login_tty(slave);
		become(command, pty->directory);
	}
	cr_assert_gt(pty->pid, 0);
	close(slave);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
	(void)status, (void)kind, (void)walk;
	return remove(path);
}

void pty_finish(struct pty *pty)
{
	if (!pty->emulator.vterm)
		return;
	if (pty->pid > 0) {
		kill(pty->pid, SIGKILL);
		waitpid(pty->pid, NULL, 0);
	}
	pty_hang_up(pty);
	emulator_finish(&pty->emulator);
	nftw(pty->directory, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

void pty_type(struct pty *pty, const char *bytes)
{
	report(bytes, strlen(bytes), pty);
}

void pty_resize(struct pty *pty, int columns, int rows)
{
	struct winsize window = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};
	vterm_set_size(pty->emulator.vterm, rows, columns);
	cr_assert_eq(ioctl(pty->master, TIOCSWINSZ, &window), 0);
}

void pty_hang_up(struct pty *pty)
{
	if (pty->master >= 0)
		close(pty->master);
	pty->master = -1;
}

/* libvterm loses a character that is split between two writes, so this ends on a whole one. */
static bool read_output(struct pty *pty)
{
	char bytes[8192];
	size_t length = 0;
	struct pollfd output = {.fd = pty->stalled ? -1 : pty->master, .events = POLLIN};
	while (length < sizeof(bytes) && poll(&output, 1, 10) > 0) {
		ssize_t more = read(pty->master, bytes + length, length ? 1 : sizeof(bytes) / 2);
		if (more <= 0)
			break;
		length += (size_t)more;
		if ((unsigned char)bytes[length - 1] < 0x80)
			break;
	}
	for (size_t i = 0; i < length; i++)
		pty->saw_non_ascii |= (unsigned char)bytes[i] >= 0x80;
	vterm_input_write(pty->emulator.vterm, bytes, length);
	pty->saw_colour |= emulator_has_paper(&pty->emulator, (struct point){0, 0});
	return length > 0;
}

void pty_wait_for(struct pty *pty, const char *what)
{
	if (clock_now() > deadline)
		cr_assert_fail("waited for \"%s\":\n%s", what, emulator_text(&pty->emulator));
	if (!read_output(pty))
		usleep(1000);
}

bool pty_shows(struct pty *pty, const char *text)
{
	return strstr(emulator_text(&pty->emulator), text);
}

void pty_expect(struct pty *pty, const char *text)
{
	while (!pty_shows(pty, text))
		pty_wait_for(pty, text);
}

void pty_start_game(struct pty *pty)
{
	pty_expect(pty, "Start");
	pty_type(pty, "\r");
	while (pty_shows(pty, "Start") || !pty_shows(pty, "Score"))
		pty_wait_for(pty, "the countdown");
}

int pty_count_in_log(const struct pty *pty, const char *text)
{
	char log[16384];
	snprintf(log, sizeof(log), "%s/log", pty->directory);
	FILE *file = fopen(log, "re");
	if (!file)
		return 0;
	log[fread(log, 1, sizeof(log) - 1, file)] = '\0';
	fclose(file);
	int count = 0;
	for (const char *at = strstr(log, text); at; at = strstr(at + 1, text))
		count++;
	return count;
}

void pty_expect_log(struct pty *pty, const char *text, int times)
{
	while (pty_count_in_log(pty, text) < times)
		pty_wait_for(pty, text);
}

int pty_expect_exit(struct pty *pty)
{
	while (waitpid(pty->pid, &pty->status, WNOHANG) == 0)
		pty_wait_for(pty, "the end");
	pty->pid = 0;
	pty->stalled = false;
	while (read_output(pty))
		;
	return pty->status;
}

bool pty_is_restored(struct pty *pty)
{
	struct termios now;
	return tcgetattr(pty->master, &now) == 0 && now.c_iflag == pty->original.c_iflag &&
	       now.c_oflag == pty->original.c_oflag && now.c_lflag == pty->original.c_lflag &&
	       !pty->emulator.alternate_screen && !pty->emulator.cursor_hidden;
}
