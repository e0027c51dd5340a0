/* A terminal is a stream of bytes in each direction. The kernel adds the size of the window,
 * signals for a resize and for job control, and flow control. It knows nothing of pictures or key
 * releases. This file makes a display and a keyboard of that, and never blocks on it: a slow or
 * stopped terminal misses pictures, while the loop goes on. */

#include "kmsnake/platform/terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "kmsnake/platform/log.h"
#include "tty_mode.h"

/* Some shells, such as bash 5.2, send no signal when they bring a running job to the foreground. */
#define BACKGROUND_LOOK_MS 250

/* A terminal that is only catching up sends XON sooner than this. */
#define STUCK_AFTER_MS 300
/* Nothing wakes the loop as a serial port's queue empties. */
#define QUEUE_LOOK_MS 100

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

/* tmux may call itself screen too. Whichever of the two runs inside the other, STY is set. */
static bool is_in_gnu_screen(const char *term)
{
	const char *session = getenv("STY");
	const char *tmux = getenv("TMUX");
	bool has_its_name = term && strncmp(term, "screen", strlen("screen")) == 0;
	return (session && *session) || (has_its_name && !(tmux && *tmux));
}

/* The fonts of the Linux console have no Hangul, and not all have half blocks. */
static struct grid_abilities find_abilities(void)
{
	const char *term = getenv("TERM");
	enum colour_depth depth = ansi_colour_depth(getenv("NO_COLOR"), getenv("COLORTERM"), term);
	/* It passes on the COLORTERM of the terminal around it, but garbles 24-bit colour. */
	if (depth != COLOUR_DEPTH_NONE && is_in_gnu_screen(term))
		depth = COLOUR_DEPTH_256;
	return (struct grid_abilities){
		.depth = depth,
		.ascii_only = !locale_is_utf8() || (term && strcmp(term, "linux") == 0),
	};
}

static void announce(struct terminal *terminal, int64_t now)
{
	struct display_facts facts = {
		.size = terminal->wanted.size,
		.cells = true,
		.ascii_only = terminal->abilities.ascii_only,
	};
	terminal->options.display_changed(terminal->options.self,
					  terminal->flow.is_stopped ? NULL : &facts, now);
}

/* Also starts the picture afresh: terminals differ in what a resize does to it. */
static void measure(struct terminal *terminal, int64_t now)
{
	struct winsize window;
	/* A serial line has no size, unless stty has given it one. */
	if (ioctl(terminal->fd, TIOCGWINSZ, &window) < 0 || !window.ws_col || !window.ws_row)
		window = (struct winsize){.ws_col = 80, .ws_row = 24};
	terminal->wanted.size = (struct point){min_int(window.ws_col, GRID_COLUMNS_MAX),
					       min_int(window.ws_row, GRID_ROWS_MAX)};
	ansi_screen_init(&terminal->screen, terminal->abilities.depth);
	announce(terminal, now);
}

/* A job in the background that changed the terminal's mode would be stopped by SIGTTOU. So this
 * waits until the shell has brought us to the foreground. */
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
	terminal->flow = (struct terminal_flow){.stuck_at = TIME_NEVER};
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
	terminal->options.display_changed(terminal->options.self, NULL, now);
	give_back(terminal);

	/* SIGTSTP is blocked so that the loop can read it. It is unblocked for this moment, so that
	 * its default action stops the process, and the shell sees a job that was stopped in the
	 * usual way. */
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
	terminal->options.event(terminal->options.self, &event);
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
			if (terminal->options.may_suspend)
				suspend(terminal, 0, now);
			break;
		case KEYSTROKE_REDRAW:
			measure(terminal, now);
			break;
		case KEYSTROKE_FOCUS_LOST:
			terminal->options.focus_lost(terminal->options.self, now);
			break;
		}
	}
}

/* A terminal that has hung up reads as the end of a file, or fails with EIO. */
static bool has_failed(ssize_t result)
{
	return result == 0 || (result < 0 && errno != EAGAIN && errno != EINTR);
}

/* One read per iteration, so that a flood cannot hold up a step. */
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
	bool clogged = terminal->sent < terminal->encoded || !terminal->screen.known;
	*out = (struct pollfd){.fd = terminal->fd, .events = clogged ? POLLIN | POLLOUT : POLLIN};
	return 1;
}

static int64_t deadline(const void *self)
{
	const struct terminal *terminal = self;
	if (terminal->hung_up)
		return TIME_NEVER;
	if (!terminal->active)
		return terminal->next_look;
	int64_t look = terminal->flow.queued > 0 ? terminal->next_look : terminal->flow.stuck_at;
	return time_earlier(look, terminal_keys_deadline(&terminal->keys));
}

/* Room to write needs nothing here: it wakes the loop, and terminal_draw carries on. */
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
	terminal->options.event(terminal->options.self, &event);
}

int terminal_init(struct terminal *terminal, struct terminal_options options, struct loop *loop,
		  int64_t now)
{
	int fd = isatty(STDIN_FILENO) ? tty_mode_open() : -ENOTTY;
	if (fd < 0) {
		log_problem("cannot play in the terminal: %s",
			    fd == -ENOTTY ? "standard input is not one" : strerror(-fd));
		log_problem("start it from a terminal of your own; over SSH, use ssh -t");
		return fd;
	}
	terminal->options = options;
	terminal->fd = fd;
	terminal->active = terminal->hung_up = terminal->announced = false;
	terminal->abilities = find_abilities();
	loop_add(loop, (struct loop_source){.self = terminal,
					    .descriptors = descriptors,
					    .deadline = deadline,
					    .dispatch = dispatch});
	plug_keyboard(terminal, now);
	take(terminal, now);
	return 0;
}

void terminal_finish(struct terminal *terminal)
{
	give_back(terminal);
	close(terminal->fd);
}

/* Returns how many bytes the kernel took. */
static size_t write_changes(struct terminal *terminal)
{
	for (size_t taken = 0;;) {
		if (terminal->sent == terminal->encoded) {
			terminal->sent = 0;
			terminal->encoded =
				ansi_screen_update(&terminal->screen, &terminal->wanted,
						   terminal->output, sizeof(terminal->output));
			if (terminal->encoded == 0)
				return taken;
		}
		ssize_t written = write(terminal->fd, terminal->output + terminal->sent,
					terminal->encoded - terminal->sent);
		if (written <= 0) {
			terminal->hung_up |= has_failed(written);
			return taken;
		}
		terminal->sent += (size_t)written;
		taken += (size_t)written;
	}
}

/* Nobody sees the game, so it pauses. A pseudo-terminal that is merely full has a reader that has
 * fallen behind. Any other has been stopped, and then the game takes no keys until it goes on. */
static void get_stuck(struct terminal *terminal, int64_t now)
{
	struct terminal_flow *flow = &terminal->flow;
	flow->stuck_at = TIME_NEVER;
	flow->is_stuck = true;
	flow->is_stopped = flow->queued > 0 || !flow->is_full;
	terminal->options.focus_lost(terminal->options.self, now);
	announce(terminal, now);
}

/* The terminal may have lost characters around its XOFF. A redraw that is itself stopped is not
 * begun again, or a slow terminal would never see the end of one. */
static void come_unstuck(struct terminal *terminal, int64_t now)
{
	struct terminal_flow *flow = &terminal->flow;
	if (flow->is_stopped && !flow->is_redrawing) {
		ansi_screen_init(&terminal->screen, terminal->abilities.depth);
		flow->is_redrawing = true;
	}
	flow->is_stuck = flow->is_stopped = false;
	announce(terminal, now);
}

/* The kernel obeys XOFF, and has no call that says so. A stopped pseudo-terminal refuses every
 * write. A serial port goes on taking them into its queue, which no longer shrinks. */
static void watch_flow(struct terminal *terminal, size_t taken, int64_t now)
{
	struct terminal_flow *flow = &terminal->flow;
	int queued = 0;
	ioctl(terminal->fd, TIOCOUTQ, &queued);
	bool has_moved = (size_t)queued < (size_t)flow->queued + taken;
	bool was_refused = terminal->sent < terminal->encoded;
	bool is_waiting = was_refused || queued > 0;
	flow->queued = queued;
	terminal->next_look = now + QUEUE_LOOK_MS;
	if (taken > 0)
		flow->is_full = was_refused;
	if (has_moved || !is_waiting)
		flow->stuck_at = TIME_NEVER;
	flow->is_redrawing &= is_waiting;

	if (flow->is_stuck && (has_moved || !is_waiting))
		come_unstuck(terminal, now);
	else if (flow->stuck_at <= now)
		get_stuck(terminal, now);
	if (is_waiting && !flow->is_stuck && flow->stuck_at == TIME_NEVER)
		flow->stuck_at = now + STUCK_AFTER_MS;
}

void terminal_draw(struct terminal *terminal, const struct scene *scene, int64_t now)
{
	cell_painter_paint(&terminal->wanted, scene, terminal->abilities);
	watch_flow(terminal, write_changes(terminal), now);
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
		terminal->options.display_changed(terminal->options.self, NULL, now);
		give_back(terminal);
		take(terminal, now);
	} else if (number == SIGWINCH && terminal->active) {
		measure(terminal, now);
	}
}
