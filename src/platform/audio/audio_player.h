#ifndef KMSNAKE_PLATFORM_AUDIO_AUDIO_PLAYER_H
#define KMSNAKE_PLATFORM_AUDIO_AUDIO_PLAYER_H

/* The thread that owns the sound device. No call here waits for ALSA. */

#include <stdbool.h>

#include "kmsnake/platform/audio.h"

#define AUDIO_UNTRIED 1 /* an outcome that is neither success nor an error */

struct audio_request {
	struct audio_route route;
	unsigned cues;
	int volume;
};

/* NULL if there is no memory or thread to be had. Else it sets `outcome_fd` to a descriptor
 * that is readable when the outcome has changed. */
struct audio_player *audio_player_start(int *outcome_fd);
void audio_player_stop(struct audio_player *player);

void audio_player_ask(struct audio_player *player, const struct audio_request *request);

/* 0 if the device last opened and played, else a negative errno, or AUDIO_UNTRIED. */
int audio_player_take_outcome(struct audio_player *player);

#endif
