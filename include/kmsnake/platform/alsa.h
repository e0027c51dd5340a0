#ifndef KMSNAKE_PLATFORM_ALSA_H
#define KMSNAKE_PLATFORM_ALSA_H

/* Finding, opening and feeding an ALSA device. The library prints nothing. */

#include <alsa/asoundlib.h>

#include "kmsnake/sound/mixer.h"
#include "kmsnake/sound/sound_cards.h"

#define ALSA_NAME_SIZE 64
#define ALSA_QUEUE_MS 64 /* asked of the device; a cue is heard about this much later */

/* The cards that can play, and that this user may open. */
struct sound_cards alsa_find_cards(void);

void alsa_device_name(const struct sound_card *card, char out[ALSA_NAME_SIZE]);

/* This can take seconds. */
int alsa_open(snd_pcm_t **pcm, const char *name);

/* Fills the queue without waiting. After a failure the device must be closed. */
int alsa_feed(snd_pcm_t *pcm, struct mixer *mixer);

/* Words for an error from one of these. */
const char *alsa_reason(int error);

#endif
