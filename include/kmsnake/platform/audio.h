#ifndef KMSNAKE_PLATFORM_AUDIO_H
#define KMSNAKE_PLATFORM_AUDIO_H

/* Sound through ALSA. Opening a device can take seconds, so a thread makes every ALSA call. It
 * starts with the first cue, and sleeps again once the game has been silent for a while. */

#include <stdbool.h>

#include "kmsnake/platform/hotplug.h"
#include "kmsnake/platform/loop.h"
#include "kmsnake/store/settings.h"

/* All that decides where the sound goes. When it changes, the device is chosen again. */
struct audio_route {
	enum audio_choice choice;
	char device[SETTING_TEXT_SIZE]; /* for AUDIO_DEVICE */
	char connector[32];
	bool in_terminal;
	unsigned cards_changed; /* a count */
};

struct audio_listener {
	void *self;
	void (*works)(void *self, bool works); /* first called once a device has been tried */
};

struct audio {
	struct audio_listener listener;
	struct audio_route route;
	struct audio_player *player; /* NULL until the first cue */
	struct loop_watch watch;
	bool route_is_new;
	bool route_was_blamed; /* in the log */
};

/* Opens nothing, and cannot fail. A game in a terminal prefers ALSA's default device, which on a
 * desktop is the sound server. */
void audio_init(struct audio *audio, struct audio_listener listener, struct loop *loop,
		struct hotplug *hotplug, bool in_terminal);

/* On every iteration of the loop, with the CUE_BITs to start playing, if any.
 * `connector` is the one that shows the game, such as "HDMI-A-1", or NULL. */
void audio_update(struct audio *audio, const struct settings *settings, unsigned cues,
		  const char *connector);

void audio_finish(struct audio *audio);

#endif
