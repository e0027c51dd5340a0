/* The kernel has several virtual consoles (VTs), of which one is in front. It draws that one's text
 * on its framebuffer, and types every key into it unless a program has grabbed the keyboard. Three
 * settings make it stand back: KD_GRAPHICS stops the drawing, K_OFF stops the typing, and
 * VT_PROCESS makes it ask us before it switches to another console.
 *
 * These are settings of the console, not of our descriptor, so they outlast the process. Most of
 * this file is there to undo them however the game ends. */

#include "kmsnake/platform/console.h"

#include <fcntl.h>
#include <linux/kd.h>
#include <linux/keyboard.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/platform/log.h"

#define LOGIN_CONSOLE 1
#define ASK_AGAIN_MS 500
#define ASKS_BEFORE_LOGGING 10

static volatile sig_atomic_t taken_fd = -1;
static volatile sig_atomic_t keyboard_mode;
static volatile sig_atomic_t guard_pipe = -1;
static int own_number;
static int number_before;
static int64_t next_ask;
static int asks;

/* Virtual console N is the tty with major 4 and minor N, and the serial ports follow them. This
 * returns 0 for anything else. TIOCGDEV names the real device, where fstat() would see only the
 * alias /dev/tty or /dev/console. */
static int console_number(int fd)
{
	unsigned device = 0;
	if (ioctl(fd, TIOCGDEV, &device) < 0 || major(device) != TTY_MAJOR)
		return 0;
	return minor(device) <= MAX_NR_CONSOLES ? (int)minor(device) : 0;
}

static int number_in_front(int fd)
{
	struct vt_stat state;
	return ioctl(fd, VT_GETSTATE, &state) == 0 ? state.v_active : own_number;
}

bool console_is_standard_input(void)
{
	return console_number(STDIN_FILENO) != 0;
}

static int open_console(void)
{
	if (console_is_standard_input())
		return fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
	return open("/dev/tty", O_RDWR | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
}

/* Without CAP_SYS_TTY_CONFIG, the kernel allows these calls only on our controlling terminal. That
 * is why the service has StandardInput=tty-force. */
static bool claim(int fd)
{
	int mode = K_UNICODE;
	ioctl(fd, KDGKBMODE, &mode);
	/* A keyboard that is off already was left so by a program that was killed. */
	keyboard_mode = mode == K_OFF ? K_UNICODE : mode;
	taken_fd = fd;

	/* With VT_PROCESS, the kernel sends `relsig` when somebody wants another console, and waits
	 * for VT_RELDISP. It sends `acqsig` when ours is back in front. In graphics mode without
	 * VT_PROCESS, it would ignore every switch. */
	struct vt_mode switching = {
		.mode = VT_PROCESS,
		.relsig = CONSOLE_RELEASE_SIGNAL,
		.acqsig = CONSOLE_ACQUIRE_SIGNAL,
	};
	/* Reading evdev does not keep keys from the tty; K_OFF does. It also takes Ctrl+C and
	 * Alt+Fn away, so the game provides those. */
	return ioctl(fd, VT_SETMODE, &switching) == 0 && ioctl(fd, KDSKBMODE, K_OFF) == 0 &&
	       ioctl(fd, KDSETMODE, KD_GRAPHICS) == 0;
}

/* A session's leader has no shell behind it: that is the service, on a console of its own. */
static bool has_shell_behind(void)
{
	return getsid(0) != getpid();
}

/* Under its own name and in its own process group, so that what kills the game spares it. */
static void guard(int pipe_end)
{
	setpgid(0, 0);
	prctl(PR_SET_NAME, "console-guard");
	dup2(pipe_end, STDIN_FILENO);
	dup2(taken_fd, STDOUT_FILENO);
	taken_fd = STDOUT_FILENO;
	closefrom(STDERR_FILENO);
	char dismissed;
	if (read(STDIN_FILENO, &dismissed, 1) == 0)
		console_rescue();
	_exit(0);
}

/* K_OFF outlives SIGKILL, which no handler sees, and would leave the shell with a dead keyboard.
 * A child waits for our end of a pipe to close. For the service, systemd does this. */
static void start_guard(void)
{
	int ends[2];
	if (pipe2(ends, O_CLOEXEC) < 0)
		return;
	if (fork() == 0)
		guard(ends[0]);
	close(ends[0]);
	guard_pipe = ends[1];
}

bool console_take(void)
{
	int fd = open_console();
	if (fd < 0)
		return false;
	own_number = console_number(fd);
	if (own_number == 0) {
		close(fd);
		return false;
	}
	/* In a background job, console_rescue's tcflush would stop us with the keyboard off. */
	signal(SIGTTOU, SIG_IGN);
	number_before = number_in_front(fd);
	if (!claim(fd)) {
		console_rescue();
		close(fd);
		return false;
	}
	if (has_shell_behind())
		start_guard();
	return true;
}

bool console_is_in_front(void)
{
	return taken_fd < 0 || number_in_front(taken_fd) == own_number;
}

void console_switch_to(int number)
{
	if (taken_fd >= 0)
		ioctl(taken_fd, VT_ACTIVATE, number);
}

/* evdev codes are positions on the keyboard: KEY_Q is the key that types A on a French one. The
 * console's keymap knows the layout, and KDGKBENT reads one entry of it. */
char console_letter(unsigned code)
{
	struct kbentry entry = {.kb_table = K_NORMTAB, .kb_index = (unsigned char)code};
	if (taken_fd < 0 || ioctl(taken_fd, KDGKBENT, &entry) < 0)
		return 0;
	bool types = KTYP(entry.kb_value) == KT_LETTER || KTYP(entry.kb_value) == KT_LATIN;
	int letter = KVAL(entry.kb_value);
	return (char)(types && letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : 0);
}

static int64_t time_to_ask(const void *self)
{
	(void)self;
	return next_ask;
}

/* VT_ACTIVATE only asks, and succeeds even if the console in front never gives way. VT_WAITACTIVE
 * would then block for ever, so this looks again by a timer. */
static void ask_to_come_forward(void *self, const struct pollfd *ready, int count, int64_t now)
{
	(void)self;
	(void)ready;
	(void)count;
	int front = number_in_front(taken_fd);
	if (front == own_number) {
		next_ask = TIME_NEVER;
		return;
	}
	if (++asks == ASKS_BEFORE_LOGGING) {
		log_problem("waiting for console %d: console %d does not give way", own_number,
			    front);
		log_problem("stop the desktop or splash on it (ps -t tty%d may name it); "
			    "if it is gone and has left the console locked, reboot",
			    front);
	}
	console_switch_to(own_number);
	next_ask = now + ASK_AGAIN_MS;
}

void console_come_forward(struct loop *loop)
{
	ask_to_come_forward(NULL, NULL, 0, clock_now());
	loop_add(loop,
		 (struct loop_source){.deadline = time_to_ask, .dispatch = ask_to_come_forward});
}

/* VT_RELDISP with 1 lets the waiting switch go ahead. We never send the VT_ACKACQ that is meant to
 * answer `acqsig`. The kernel ignores it, except while another switch is waiting: it would then
 * count as consent to that switch, before we had let go of the display. */
void console_release(void)
{
	if (console_is_in_front())
		next_ask = TIME_NEVER;
	if (taken_fd >= 0)
		ioctl(taken_fd, VT_RELDISP, 1);
}

/* This runs in the handler of a fatal signal too, so it makes nothing but system calls. Pending
 * input is flushed, so that the shell gets no key that was meant for the game. */
void console_rescue(void)
{
	int fd = taken_fd;
	if (fd < 0)
		return;
	struct vt_mode automatic = {.mode = VT_AUTO};
	tcflush(fd, TCIFLUSH);
	ioctl(fd, KDSKBMODE, (int)keyboard_mode);
	ioctl(fd, KDSETMODE, KD_TEXT);
	ioctl(fd, VT_SETMODE, &automatic);
	taken_fd = -1;
	if (guard_pipe >= 0 && write(guard_pipe, "", 1) == 1)
		guard_pipe = -1;
}

/* `v_state` has 16 bits, so the kernel reports on the first 15 consoles only. The one that we came
 * from may be empty by now, as when the service has replaced a desktop. */
static bool is_in_use(int fd, int number)
{
	struct vt_stat state;
	return number > 15 || ioctl(fd, VT_GETSTATE, &state) < 0 || state.v_state & 1U << number;
}

static int number_to_return_to(int fd)
{
	if (number_before != own_number && is_in_use(fd, number_before))
		return number_before;
	return has_shell_behind() ? own_number : LOGIN_CONSOLE;
}

void console_finish(void)
{
	int fd = taken_fd;
	if (fd < 0)
		return;
	bool in_front = console_is_in_front();
	console_rescue();
	if (in_front)
		ioctl(fd, VT_ACTIVATE, number_to_return_to(fd));
	close(fd);
}
