/* By default the kernel's line discipline collects a whole line before a program can read it,
 * echoes it, and turns Ctrl+C into a signal. A game needs each byte at once, which is raw mode. The
 * terminal at the far end has modes of its own, which escape sequences set. Both kinds outlast the
 * process, so this file sets them, and puts them back. */

#include "tty_mode.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#define PATIENCE_MS 300

/* The alternate screen, no cursor, no wrapping at the edge, focus reports, marked pastes. */
#define ENTER "\033[?1049h\033[?25l\033[?7l\033[?1004h\033[?2004h"
/* The clearing is for terminals that have no alternate screen. */
#define LEAVE "\033[0m\033[H\033[2J\033[?2004l\033[?1004l\033[?7h\033[?25h\033[?1049l"

static volatile sig_atomic_t taken_fd = -1;
static struct termios original;

/* O_NONBLOCK on standard input itself would be shared with the shell, and outlive a kill. After su
 * the node belongs to someone else, and only /dev/tty opens. */
int tty_mode_open(void)
{
	const int flags = O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC;
	const char *path = ttyname(STDIN_FILENO);
	int fd = path ? open(path, flags) : -1;
	if (fd < 0)
		fd = open("/dev/tty", flags);
	return fd < 0 ? -errno : fd;
}

bool tty_mode_is_foreground(int fd)
{
	pid_t group = tcgetpgrp(fd); /* fails on a tty that does not control this process */
	return group <= 0 || group == getpgrp();
}

static bool send_patiently(int fd, const char *text)
{
	struct pollfd writable = {.fd = fd, .events = POLLOUT};
	size_t left = strlen(text);
	while (left > 0 && poll(&writable, 1, PATIENCE_MS) > 0) {
		ssize_t written = write(fd, text, left);
		if (written <= 0)
			break;
		text += written;
		left -= (size_t)written;
	}
	return left == 0;
}

/* On a clogged line, a change of mode matters more than the picture queued before it. */
static void send_mode(int fd, const char *text)
{
	if (send_patiently(fd, text))
		return;
	tcflush(fd, TCOFLUSH);
	/* This lifts an XOFF, as Ctrl+C does in a shell. TCOON alone undoes only a TCOOFF. */
	tcflow(fd, TCOOFF);
	tcflow(fd, TCOON);
	send_patiently(fd, text);
}

int tty_mode_take(int fd)
{
	if (tcgetattr(fd, &original) < 0)
		return -errno;
	/* Ctrl+C comes as a byte. As a signal it would also end a parent such as make, and the
	 * shell would print its prompt before the screen was given back. IXON stays as it is: a
	 * serial terminal that falls behind sends XOFF, and loses whatever is sent regardless. */
	struct termios raw = original;
	raw.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP);
	raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | ISIG | IEXTEN);
	/* One byte is enough to make the descriptor readable, and no timer runs. */
	raw.c_cc[VMIN] = 1;
	raw.c_cc[VTIME] = 0;
	taken_fd = fd;
	if (tcsetattr(fd, TCSANOW, &raw) < 0) {
		taken_fd = -1;
		return -errno;
	}
	send_mode(fd, ENTER);
	return 0;
}

void tty_mode_give_back(void)
{
	int fd = taken_fd;
	if (fd >= 0 && tty_mode_is_foreground(fd)) {
		send_mode(fd, LEAVE);
		tcflush(fd, TCIFLUSH); /* keys meant for the game must not reach the shell */
		tcsetattr(fd, TCSANOW, &original);
	}
	taken_fd = -1;
}
