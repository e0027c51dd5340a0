#include "audio_player.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <time.h>

#include "kmsnake/platform/alsa.h"

/* An HDMI set takes a while to lock on to a stream, so silence is fed between cues. */
#define REST_AFTER_MS (30 * SECOND_MS)
#define RETRY_MS (2 * SECOND_MS)
#define STOP_PATIENCE_MS 500
/* By the clock rather than by poll(): some plug-ins are always ready, and would spin. */
#define FEED_MS (ALSA_QUEUE_MS / 3)

struct audio_player {
	pthread_t thread;
	int outcome_fd;

	pthread_mutex_t lock; /* for the members from here to `outcome` */
	pthread_cond_t asked;
	struct audio_request request;
	bool has_request, stopping;
	int outcome;
};

/* The thread's own. */
struct stream {
	struct audio_route route;
	struct mixer mixer;
	snd_pcm_t *pcm;
	int64_t rest_at, retry_at;
	int outcome;
};

static struct timespec timespec_of(int64_t ms)
{
	return (struct timespec){(time_t)(ms / SECOND_MS), (long)(ms % SECOND_MS) * 1000000};
}

static void close_device(struct stream *stream)
{
	if (stream->pcm)
		snd_pcm_close(stream->pcm);
	stream->pcm = NULL;
}

/* Where all fail, the error is that of the best card. */
static int open_device(struct stream *stream)
{
	const struct audio_route *route = &stream->route;
	if (route->choice == AUDIO_DEVICE)
		return alsa_open(&stream->pcm, route->device);
	if (route->in_terminal && alsa_open(&stream->pcm, "default") == 0)
		return 0;

	struct sound_cards found = alsa_find_cards();
	struct sound_cards cards = sound_cards_rank(&found, route->connector);
	int first_error = -ENOENT;
	for (int i = 0; i < cards.count && !stream->pcm; i++) {
		char name[ALSA_NAME_SIZE];
		alsa_device_name(&cards.list[i], name);
		int error = alsa_open(&stream->pcm, name);
		if (i == 0 || error == 0)
			first_error = error;
	}
	return first_error;
}

static void follow(struct stream *stream, const struct audio_request *request)
{
	const struct audio_route *route = &request->route;
	if (route->choice != stream->route.choice ||
	    strcmp(route->device, stream->route.device) != 0 ||
	    strcmp(route->connector, stream->route.connector) != 0 ||
	    route->cards_changed != stream->route.cards_changed) {
		close_device(stream);
		stream->route = *route;
		stream->retry_at = 0;
	}
	mixer_start(&stream->mixer, request->cues, request->volume);
	if (request->cues)
		stream->rest_at = clock_now() + REST_AFTER_MS;
	if (route->choice == AUDIO_OFF) {
		stream->rest_at = 0;
		stream->outcome = AUDIO_UNTRIED;
	}
}

/* Returns when it next has work. */
static int64_t play(struct stream *stream)
{
	bool resting = clock_now() >= stream->rest_at;
	if (resting)
		close_device(stream);
	else if (!stream->pcm && clock_now() >= stream->retry_at)
		stream->outcome = open_device(stream);

	if (stream->pcm) {
		stream->outcome = alsa_feed(stream->pcm, &stream->mixer);
		if (stream->outcome == 0)
			return clock_now() + FEED_MS;
		close_device(stream);
	}
	stream->mixer = (struct mixer){0}; /* a cue that is heard late is worse than none */
	if (resting)
		return TIME_NEVER;
	if (clock_now() >= stream->retry_at)
		stream->retry_at = clock_now() + RETRY_MS;
	return stream->retry_at;
}

/* Hands over the outcome, and sleeps until `until` or a request. Returns false to stop. */
static bool exchange(struct audio_player *player, int outcome, int64_t until,
		     struct audio_request *request)
{
	pthread_mutex_lock(&player->lock);
	if (outcome != player->outcome)
		eventfd_write(player->outcome_fd, 1);
	player->outcome = outcome;
	if (!player->has_request && !player->stopping) {
		struct timespec limit = timespec_of(until);
		if (until == TIME_NEVER)
			pthread_cond_wait(&player->asked, &player->lock);
		else
			pthread_cond_clockwait(&player->asked, &player->lock, CLOCK_MONOTONIC,
					       &limit);
	}
	*request = player->request;
	player->request.cues = 0;
	player->has_request = false;
	bool stopping = player->stopping;
	pthread_mutex_unlock(&player->lock);
	return !stopping;
}

static void *run(void *self)
{
	struct stream stream = {.outcome = AUDIO_UNTRIED};
	struct audio_request request;
	int64_t until = TIME_NEVER;
	while (exchange(self, stream.outcome, until, &request)) {
		follow(&stream, &request);
		until = play(&stream);
	}
	close_device(&stream);
	return NULL;
}

static void destroy(struct audio_player *player)
{
	if (player->outcome_fd >= 0)
		close(player->outcome_fd);
	free(player);
}

struct audio_player *audio_player_start(int *outcome_fd)
{
	struct audio_player *player = malloc(sizeof(*player));
	if (!player)
		return NULL;
	*player = (struct audio_player){
		.outcome_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC),
		.lock = PTHREAD_MUTEX_INITIALIZER,
		.asked = PTHREAD_COND_INITIALIZER,
		.outcome = AUDIO_UNTRIED,
	};
	if (player->outcome_fd >= 0 && pthread_create(&player->thread, NULL, run, player) == 0) {
		*outcome_fd = player->outcome_fd;
		return player;
	}
	destroy(player);
	return NULL;
}

/* A thread that is stuck in a driver keeps its memory, and ends with the process. */
void audio_player_stop(struct audio_player *player)
{
	pthread_mutex_lock(&player->lock);
	player->stopping = true;
	pthread_cond_signal(&player->asked);
	pthread_mutex_unlock(&player->lock);
	struct timespec limit = timespec_of(clock_now() + STOP_PATIENCE_MS);
	if (pthread_clockjoin_np(player->thread, NULL, CLOCK_MONOTONIC, &limit) == 0)
		destroy(player);
}

void audio_player_ask(struct audio_player *player, const struct audio_request *request)
{
	pthread_mutex_lock(&player->lock);
	unsigned waiting = player->request.cues;
	player->request = *request;
	player->request.cues |= waiting;
	player->has_request = true;
	pthread_cond_signal(&player->asked);
	pthread_mutex_unlock(&player->lock);
}

int audio_player_take_outcome(struct audio_player *player)
{
	eventfd_t count;
	eventfd_read(player->outcome_fd, &count);
	pthread_mutex_lock(&player->lock);
	int outcome = player->outcome;
	pthread_mutex_unlock(&player->lock);
	return outcome;
}
