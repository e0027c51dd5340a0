/* Start-up, the real world for iteration.c, and the way out. */

#include "kmsnake/shell/shell.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "backend.h"
#include "iteration.h"
#include "kmsnake/platform/audio.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/platform/logo.h"
#include "kmsnake/platform/saver.h"
#include "kmsnake/platform/signals.h"
#include "kmsnake/platform/stick.h"
#include "kmsnake/platform/systemd.h"

#define STICK_FINISH_LIMIT_MS (3 * SECOND_MS)

struct shell {
	struct backend_host host;
	struct signals signals;
	struct notify notify;
	struct audio audio;
	struct saver *saver;
	struct stick stick;
	struct logo logo;
	const struct startup *startup;
	const struct backend *backend;
	struct iteration iteration;
	max_align_t app_memory[];
};

static int64_t read_clock(void *self)
{
	(void)self;
	return clock_now();
}

static void wait_for_events(void *self, int64_t deadline)
{
	struct shell *shell = self;
	loop_wait(&shell->host.loop, deadline);
}

static void dispatch(void *self, int64_t now)
{
	struct shell *shell = self;
	loop_dispatch(&shell->host.loop, now);
}

static bool goes_on(const struct shell *shell)
{
	return !shell->iteration.must_end && shell->iteration.effects.exit == STATUS_NONE;
}

static void play_cues(void *self, unsigned cues)
{
	struct shell *shell = self;
	const struct backend_ops *ops = shell->backend->ops;
	if (goes_on(shell))
		audio_update(&shell->audio, app_settings(shell->host.app), cues,
			     ops->connector ? ops->connector(shell->iteration.backend_self) : NULL);
}

static void save(void *self, const struct snapshot *snapshot)
{
	struct shell *shell = self;
	saver_submit(shell->saver, snapshot);
}

static void use_stick(void *self, const struct stick_request *request)
{
	struct shell *shell = self;
	stick_begin(&shell->stick, request);
}

static void log_line(void *self, const char *line)
{
	(void)self;
	log_verbose("%s", line);
}

static const struct iteration_ops real_world = {
	.clock = read_clock,
	.wait = wait_for_events,
	.dispatch = dispatch,
	.play_cues = play_cues,
	.save = save,
	.use_stick = use_stick,
	.log = log_line,
};

static void received(void *self, int number, int64_t now)
{
	struct shell *shell = self;
	if (number == SIGTERM || number == SIGINT || number == SIGHUP)
		shell->iteration.must_end = true;
	else
		shell->backend->ops->signal(shell->iteration.backend_self, number, now);
}

static void sound_works(void *app, bool works)
{
	app_set_sound_works(app, works);
}

static void saved(void *app, int64_t now, unsigned number, enum storage_status status)
{
	app_saved(app, now, number, status);
}

static void fill_backup(void *app, struct backup_source *source)
{
	app_fill_backup(app, source);
}

static void stick_done(void *app, int64_t now, const struct stick_result *result,
		       const struct backup *restored)
{
	app_stick_done(app, now, result, restored);
}

static void take_logo(void *self, int64_t now)
{
	(void)now;
	struct shell *shell = self;
	const char *path = shell->startup->logo_path;
	const struct picture *logo = logo_take(&shell->logo);
	app_set_logo(shell->host.app, logo);
	if (logo) {
		log_verbose("logo: %s", path);
	} else {
		log_file_problem(path, 0, LOGO_UNDECODED);
		app_add_fault(shell->host.app, path, LOGO_UNDECODED);
	}
}

/* After the first frame, which the decoder must not compete with. A terminal shows no logo. */
static void decode_logo(struct shell *shell)
{
	if (shell->backend->ops == &terminal_backend_ops) {
		logo_take(&shell->logo);
		return;
	}
	shell->logo.watch.self = shell;
	shell->logo.watch.readable = take_logo;
	loop_add_watch(&shell->host.loop, &shell->logo.watch);
	logo_decode(&shell->logo);
}

static enum exit_status run(struct shell *shell)
{
	struct backend_host *host = &shell->host;
	struct iteration *iteration = &shell->iteration;
	iteration->backend_self = backend_start(&shell->backend, host);
	if (!iteration->backend_self)
		return STATUS_FAILURE;
	audio_init(&shell->audio, (struct audio_listener){.self = host->app, .works = sound_works},
		   &host->loop, &host->hotplug, shell->backend->ops == &terminal_backend_ops);
	notify_ready(&shell->notify, &host->loop, clock_now());

	iteration->app = host->app;
	iteration->ops = &real_world;
	iteration->self = shell;
	iteration->backend = shell->backend->ops;
	iteration_settle(iteration);
	decode_logo(shell);
	while (goes_on(shell))
		iteration_run(iteration);

	/* The last save starts first, and the screen is given back while it runs. */
	notify_finish(&shell->notify);
	iteration_finish(iteration);
	shell->backend->ops->finish(iteration->backend_self);
	audio_finish(&shell->audio);
	return iteration->effects.exit == STATUS_NONE ? STATUS_FINE : iteration->effects.exit;
}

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

static struct exits find_exits(void)
{
	/* The game has no privilege. The unit that acts on its exit status says so with this. */
	const char *power = getenv("KMSNAKE_POWER_MENU");
	return (struct exits){
		.power = power && strcmp(power, "on") == 0,
		.login = access("/bin/login", F_OK) == 0, /* what a getty runs */
	};
}

/* Returns a negative errno if it fails. */
static int start(struct shell *shell, struct startup *startup)
{
	struct backend_host *host = &shell->host;
	host->app = (struct app *)shell->app_memory;
	shell->startup = startup;
	logo_init(&shell->logo, startup->logo_path);
	shell->signals = (struct signals){.self = shell, .received = received};
	int error = signals_init(&shell->signals, &host->loop);
	if (error == 0)
		error = hotplug_init(&host->hotplug, &host->loop);
	if (error < 0)
		return error;

	struct app_startup beginning = {
		.seed = make_seed(),
		.settings = &startup->settings,
		.records = &startup->records,
		.names = startup->names,
		.replays = startup->replays,
		.mazes = startup_mazes(startup),
		.exits = find_exits(),
		.config_faults = &startup->config_faults,
		.offers_stick = stick_is_offered(),
	};
	shell->saver = saver_open(startup, &beginning.storage);
	if (!shell->saver)
		return -ENOMEM;
	beginning.now = clock_now();
	beginning.since_first_start = beginning.now - first_start(beginning.now);
	app_init(host->app, &beginning);
	saver_start(shell->saver, &host->loop,
		    (struct saver_listener){.self = host->app, .saved = saved});
	stick_init(&shell->stick, startup, &host->loop,
		   (struct stick_listener){
			   .self = host->app, .fill = fill_backup, .done = stick_done});
	return 0;
}

enum exit_status shell_play(struct startup *startup, const struct backend *backend)
{
	/* Or the kernel makes one huge page of buffers that are mostly untouched: 2 MiB more. */
	prctl(PR_SET_THP_DISABLE, 1UL, 0UL, 0UL, 0UL);
	struct shell *shell = calloc(1, sizeof(*shell) + app_size);
	int error = shell ? start(shell, startup) : -ENOMEM;
	enum exit_status status = STATUS_FAILURE;
	if (error < 0) {
		log_problem("cannot start: %s", strerror(-error));
	} else {
		shell->backend = backend;
		status = run(shell);
		saver_finish(shell->saver, SAVER_FINISH_LIMIT_MS);
		hotplug_finish(&shell->host.hotplug);
		logo_finish(&shell->logo);
		if (!stick_finish(&shell->stick, clock_now() + STICK_FINISH_LIMIT_MS))
			return status;
	}
	free(shell);
	return status;
}
