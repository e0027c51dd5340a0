/* A signal handler can run between any two instructions, and may safely call very little. signalfd
 * offers another way: the signals are blocked, and read from a descriptor like any other event.
 * This file does that for the signals that the game answers. A crash cannot wait for the loop, so
 * the fatal signals get a real handler, which only gives the console and the terminal back. */

#include "kmsnake/platform/signals.h"

#include <errno.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/platform/console.h"
#include "tty/tty_mode.h"

static const int answered[] = {
	SIGTERM,
	SIGINT,
	SIGHUP,
	SIGWINCH,
	SIGTSTP,
	SIGCONT,
	CONSOLE_RELEASE_SIGNAL,
	CONSOLE_ACQUIRE_SIGNAL,
};

/* A closed log pipe and a file size limit show up as errors of write(). */
static const int ignored[] = {SIGPIPE, SIGXFSZ};

static const int fatal[] = {
	SIGQUIT, SIGILL,    SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV,   SIGALRM,
	SIGXCPU, SIGVTALRM, SIGPROF, SIGIO,   SIGPWR, SIGSYS, SIGSTKFLT,
};

/* SA_RESETHAND has put the default action back, so the process dies of the same signal. */
static void die(int number)
{
	console_rescue();
	tty_mode_give_back();
	raise(number);
}

static void catch_fatal_signals(void)
{
	/* After a stack overflow the handler needs a stack of its own. */
	static char spare[65536];
	sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof(spare)}, NULL);

	struct sigaction action = {.sa_handler = die, .sa_flags = (int)(SA_RESETHAND | SA_ONSTACK)};
	sigfillset(&action.sa_mask);
	for (int i = 0; i < COUNT_OF(fatal); i++)
		sigaction(fatal[i], &action, NULL);
	for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
		sigaction(number, &action, NULL);
}

/* One per iteration, since a handler may stop the process and leave `now` far behind. */
static void take_signal(void *self, int64_t now)
{
	const struct signals *signals = self;
	struct signalfd_siginfo info;
	if (read(signals->watch.fd, &info, sizeof(info)) == sizeof(info))
		signals->received(signals->self, (int)info.ssi_signo, now);
}

int signals_init(struct signals *signals, struct loop *loop)
{
	sigset_t set;
	sigemptyset(&set);
	for (int i = 0; i < COUNT_OF(answered); i++)
		sigaddset(&set, answered[i]);
	int fd = signalfd(-1, &set, SFD_CLOEXEC | SFD_NONBLOCK);
	if (fd < 0)
		return -errno;
	/* A signal that is not blocked takes its default action, and never reaches the descriptor.
	 * Threads inherit this mask, so it must be set before the first of them starts. */
	sigprocmask(SIG_BLOCK, &set, NULL);
	for (int i = 0; i < COUNT_OF(ignored); i++)
		signal(ignored[i], SIG_IGN);
	catch_fatal_signals();
	signals->watch = (struct loop_watch){.self = signals, .fd = fd, .readable = take_signal};
	loop_add_watch(loop, &signals->watch);
	return 0;
}
