#include "play.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>

#include "backend.h"
#include "kmsnake/platform/audio.h"
#include "kmsnake/platform/console.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/platform/notify.h"
#include "kmsnake/platform/saver.h"
#include "kmsnake/platform/signals.h"
#include "kmsnake/platform/terminal.h"

struct shell {
	struct loop loop;
	struct signals signals;
	struct hotplug hotplug;
	struct notify notify;
	struct audio audio;
	struct saver *saver;
	const struct backend *backend;
	bool told_to_end;
	struct app app;
};

/* Early in a boot the kernel may have no randomness yet, and a game must not wait for it. */
static uint64_t make_seed(void)
{
	uint64_t seed;
	if (getrandom(&seed, sizeof(seed), GRND_NONBLOCK) == sizeof(seed))
		return seed;
	struct timespec time;
	clock_gettime(CLOCK_MONOTONIC, &time);
	return (uint64_t)time.tv_nsec << 32 ^ (uint64_t)time.tv_sec;
}

static void received(void *self, int number, int64_t now)
{
	struct shell *shell = self;
	if (number == SIGTERM || number == SIGINT || number == SIGHUP)
		shell->told_to_end = true;
	else
		shell->backend->signal(number, now);
}

static bool start(struct shell *shell, const struct backend *backend)
{
	shell->backend = backend;
	return backend->start(&shell->app, &shell->loop, &shell->hotplug);
}

/* Over SSH, auto must not take the machine's own screen. */
static bool start_backend(struct shell *shell, enum backend_choice choice)
{
	if (choice != BACKEND_AUTO)
		return start(shell, choice == BACKEND_KMS ? &backend_kms : &backend_terminal);
	bool on_console = console_is_standard_input();
	if (on_console && start(shell, &backend_kms))
		return true;
	if (!terminal_is_present()) {
		log_problem("there is no terminal to play in");
		log_problem(
			"start it on a console or in a terminal, or choose: --backend=kms takes "
			"this machine's display, and --backend=term needs a terminal (ssh -t)");
		return false;
	}
	if (on_console)
		log_problem("playing in the terminal instead");
	return start(shell, &backend_terminal);
}

static void drain_log(struct app *app)
{
	for (const char *line; (line = app_take_log(app));)
		log_verbose("%s", line);
}

/* Carries out the core's effects. Returns the exit status, or -1 to go on. */
static int apply_effects(struct shell *shell)
{
	/* Answering an event may have taken long, or stopped the process. */
	struct app *app = &shell->app;
	int64_t now = clock_now();
	app_wake(app, now);
	app_advance(app, now);
	if (app_exit_status(app) >= 0)
		return app_exit_status(app);
	if (shell->told_to_end || !shell->backend->show(now))
		return STATUS_FINE;
	audio_update(&shell->audio, shell->backend->connector());
	saver_collect(shell->saver);
	drain_log(app);
	return -1;
}

static int run_loop(struct shell *shell)
{
	int status;
	while ((status = apply_effects(shell)) < 0) {
		loop_wait(&shell->loop, app_deadline(&shell->app));
		int64_t now = clock_now();
		app_wake(&shell->app, now);
		loop_dispatch(&shell->loop, now);
	}
	return status;
}

static int run_game(struct shell *shell, enum backend_choice choice)
{
	struct app *app = &shell->app;
	if (!start_backend(shell, choice))
		return STATUS_FAILURE;
	audio_init(&shell->audio, app, &shell->loop, &shell->hotplug,
		   shell->backend == &backend_terminal);
	notify_ready(&shell->notify, &shell->loop, clock_now());

	int status = run_loop(shell);

	/* The last save starts first, and the screen is given back while it runs. */
	notify_finish(&shell->notify);
	app_stop(app, clock_now());
	saver_collect(shell->saver);
	drain_log(app);
	shell->backend->finish();
	audio_finish(&shell->audio);
	return status;
}

static int fail(int error)
{
	log_problem("cannot start: %s", strerror(-error));
	return STATUS_FAILURE;
}

int play(struct setup *setup, enum backend_choice choice)
{
	static struct shell shell;
	shell.signals = (struct signals){.self = &shell, .received = received};
	int error = signals_init(&shell.signals, &shell.loop);
	if (error == 0)
		error = hotplug_init(&shell.hotplug, &shell.loop);
	if (error < 0)
		return fail(error);

	struct app_setup beginning = {
		.seed = make_seed(),
		.settings = &setup->settings,
		.records = &setup->records,
		.names = setup->names,
	};
	shell.saver = saver_open(setup, &beginning.storage);
	if (!shell.saver)
		return fail(-ENOMEM);
	beginning.now = clock_now();
	app_init(&shell.app, &beginning);
	saver_start(shell.saver, &shell.loop, &shell.app);

	int status = run_game(&shell, choice);

	saver_finish(shell.saver, SAVER_FINISH_LIMIT_MS);
	hotplug_finish(&shell.hotplug);
	return status;
}
