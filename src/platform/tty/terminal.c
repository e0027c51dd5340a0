#include "kmsnake/platform/terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "kmsnake/platform/log.h"
#include "tty_mode.h"

/* A shell sends no signal when it brings a running job to the foreground. */
#define BACKGROUND_LOOK_MS 250

bool terminal_is_present(void)
{
	return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* By name, since the locale that SSH passes on is often not installed. */
static bool locale_is_utf8(void)
{
	static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
	for (int i = 0; i < COUNT_OF(variables); i++) {
		const char *value = getenv(variables[i]);
		if (value && *value)
			return strcasestr(value, "UTF-8") || strcasestr(value, "UTF8");
	}
	return false;
}

/* The fonts of the Linux console have no Hangul, and not all have half blocks. */
static struct grid_abilities find_abilities(void)
{
	const char *term = getenv("TERM");
	return (struct grid_abilities){
		.depth = ansi_colour_depth(getenv("NO_COLOR"), getenv("COLORTERM"), term),
		.ascii_only = !locale_is_utf8() || (term && strcmp(term, "linux") == 0),
	};
}

/* Also starts the picture afresh: terminals differ in what a resize does to it. */
static void measure(struct terminal *terminal, int64_t now)
{
	struct winsize window;
	/* A serial line has no size. */
	if (ioctl(terminal->fd, TIOCGWINSZ, &window) < 0 || !window.ws_col || !window.ws_row)
		window = (struct winsize){.ws_col = 80, .ws_row = 24};
	struct display_facts facts = {
		.size = {min_int(window.ws_col, GRID_COLUMNS_MAX),
			 min_int(window.ws_row, GRID_ROWS_MAX)},
		.cells = true,
		.ascii_only = terminal->abilities.ascii_only,
	};
	terminal->wanted.size = facts.size;
	ansi_screen_init(&terminal->screen, terminal->abilities.depth);
	terminal->setup.display_changed(terminal->setup.self, &facts, now);
}

static void take(struct terminal *terminal, int64_t now)
{
	terminal->next_look = now + BACKGROUND_LOOK_MS;
	if (!tty_mode_is_foreground(terminal->fd))
		return;
	if (tty_mode_take(terminal->fd) < 0) {
		terminal->hung_up = true;
		return;
	}
	log_hold(true);
	terminal->active = true;
	terminal->keys = (struct terminal_keys){0};
	terminal->sent = terminal->encoded = 0;
	measure(terminal, now);
}

static void give_back(struct terminal *terminal)
{
	tty_mode_give_back();
	log_hold(false);
	terminal->active = false;
}

/* Stops `who`, as kill() names it, and returns when the job is continued. */
static void suspend(struct terminal *terminal, pid_t who, int64_t now)
{
	terminal->setup.display_changed(terminal->setup.self, NULL, now);
	give_back(terminal);

	sigset_t signals;
	sigset_t before;
	sigemptyset(&signals);
	sigaddset(&signals, SIGTSTP);
	pthread_sigmask(SIG_UNBLOCK, &signals, &before);
	kill(who, SIGTSTP);
	pthread_sigmask(SIG_SETMASK, &before, NULL);

	/* With no shell to continue it, the kernel stops nothing and no SIGCONT follows. So this
	 * does not wait for one, and drops the one that may have come. */
	sigemptyset(&signals);
	sigaddset(&signals, SIGCONT);
	sigtimedwait(&signals, NULL, &(struct timespec){0});
	take(terminal, clock_now());
}

static void send_key(struct terminal *terminal, int key, bool down, int64_t now)
{
	struct device_event event = {
		.time = now,
		.kind = DEVICE_EVENT_KEY,
		.device = TERMINAL_DEVICE,
		.code = key,
		.value = down,
	};
	terminal->setup.event(terminal->setup.self, &event);
}

static void tap_key(struct terminal *terminal, int key, int64_t now)
{
	send_key(terminal, key, true, now);
	send_key(terminal, key, false, now);
}

static void obey(struct terminal *terminal, struct keystrokes keystrokes, int64_t now)
{
	for (int i = 0; i < keystrokes.count; i++) {
		switch (keystrokes.list[i].kind) {
		case KEYSTROKE_KEY:
			tap_key(terminal, keystrokes.list[i].key, now);
			break;
		case KEYSTROKE_QUIT:
			send_key(terminal, KEY_LEFTCTRL, true, now);
			tap_key(terminal, KEY_C, now);
			send_key(terminal, KEY_LEFTCTRL, false, now);
			break;
		case KEYSTROKE_SUSPEND:
			/* The whole job, or the shell would go on waiting for make. */
			if (terminal->setup.may_suspend)
				suspend(terminal, 0, now);
			break;
		case KEYSTROKE_REDRAW:
			measure(terminal, now);
			break;
		case KEYSTROKE_FOCUS_LOST:
			terminal->setup.focus_lost(terminal->setup.self, now);
			break;
		}
	}
}

static bool has_failed(ssize_t result)
{
	return result == 0 || (result < 0 && errno != EAGAIN && errno != EINTR);
}

/* One read a turn, so that a flood cannot hold up a step. */
static void read_keys(struct terminal *terminal, int64_t now)
{
	uint8_t bytes[256];
	ssize_t length = read(terminal->fd, bytes, sizeof(bytes));
	terminal->hung_up |= has_failed(length);
	for (ssize_t i = 0; i < length && terminal->active; i++)
		obey(terminal, terminal_keys_feed(&terminal->keys, bytes[i], now), now);
}

static int descriptors(void *self, struct pollfd *out, int room)
{
	const struct terminal *terminal = self;
	if (!terminal->active || terminal->hung_up || room < 1)
		return 0;
	bool clogged = terminal->sent < terminal->encoded;
	*out = (struct pollfd){.fd = terminal->fd, .events = clogged ? POLLIN | POLLOUT : POLLIN};
	return 1;
}

static int64_t deadline(const void *self)
{
	const struct terminal *terminal = self;
	if (terminal->hung_up)
		return TIME_NEVER;
	return terminal->active ? terminal_keys_deadline(&terminal->keys) : terminal->next_look;
}

/* Room to write needs nothing here: it makes the loop turn, and terminal_show carries on. */
static void dispatch(void *self, const struct pollfd *ready, int count, int64_t now)
{
	struct terminal *terminal = self;
	if (!terminal->active) {
		take(terminal, now);
		return;
	}
	if (count > 0 && ready->revents & ~POLLOUT)
		read_keys(terminal, now);
	obey(terminal, terminal_keys_expire(&terminal->keys, now), now);
}

static void plug_keyboard(struct terminal *terminal, int64_t now)
{
	struct device_description description;
	terminal_keys_describe(&description);
	struct device_event event = {
		.time = now,
		.kind = DEVICE_EVENT_ADDED,
		.device = TERMINAL_DEVICE,
		.description = &description,
	};
	terminal->setup.event(terminal->setup.self, &event);
}

int terminal_init(struct terminal *terminal, struct terminal_setup setup, struct loop *loop,
		  int64_t now)
{
	int fd = isatty(STDIN_FILENO) ? tty_mode_open() : -ENOTTY;
	if (fd < 0) {
		log_problem("cannot play in the terminal: %s",
			    fd == -ENOTTY ? "standard input is not one" : strerror(-fd));
		log_problem("start it from a terminal of your own; over SSH, use ssh -t");
		return fd;
	}
	terminal->setup = setup;
	terminal->fd = fd;
	terminal->active = terminal->hung_up = terminal->announced = false;
	terminal->abilities = find_abilities();
	loop_add(loop, (struct loop_source){terminal, descriptors, deadline, dispatch});
	plug_keyboard(terminal, now);
	take(terminal, now);
	return 0;
}

void terminal_finish(struct terminal *terminal)
{
	give_back(terminal);
	close(terminal->fd);
}

static void write_changes(struct terminal *terminal)
{
	for (;;) {
		if (terminal->sent == terminal->encoded) {
			terminal->sent = 0;
			terminal->encoded =
				ansi_screen_update(&terminal->screen, &terminal->wanted,
						   terminal->output, sizeof(terminal->output));
			if (terminal->encoded == 0)
				return;
		}
		ssize_t written = write(terminal->fd, terminal->output + terminal->sent,
					terminal->encoded - terminal->sent);
		if (written <= 0) {
			terminal->hung_up |= has_failed(written);
			return;
		}
		terminal->sent += (size_t)written;
	}
}

void terminal_show(struct terminal *terminal, const struct scene *scene)
{
	cell_painter_paint(&terminal->wanted, scene, terminal->abilities);
	write_changes(terminal);
	if (!terminal->announced)
		log_fact("first frame: terminal %dx%d", terminal->wanted.size.x,
			 terminal->wanted.size.y);
	terminal->announced = true;
}

void terminal_signal(struct terminal *terminal, int number, int64_t now)
{
	if (number == SIGTSTP) {
		suspend(terminal, getpid(), now);
	} else if (number == SIGCONT) {
		/* After SIGSTOP, the shell has had the terminal without being given it. */
		terminal->setup.display_changed(terminal->setup.self, NULL, now);
		give_back(terminal);
		take(terminal, now);
	} else if (number == SIGWINCH && terminal->active) {
		measure(terminal, now);
	}
}

void terminal_rescue(void)
{
	tty_mode_give_back();
}
