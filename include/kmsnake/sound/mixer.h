#ifndef KMSNAKE_SOUND_MIXER_H
#define KMSNAKE_SOUND_MIXER_H

/* Cues to samples. Every note rises from silence and falls back to it, and a cue that starts again
 * is mixed with its last playing, so nothing clicks. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/sound/cue.h"

#define MIXER_RATE 48000
#define MIXER_CHANNELS 2
#define MIXER_VOICES 8

/* Zero is silence. */
struct mixer {
	struct voice {
		const struct note *note; /* NULL while the voice is free */
		int frame;               /* within the note */
		float phase, gain;
	} voices[MIXER_VOICES];
};

/* `cues` are CUE_BITs; `volume` is up to VOLUME_MAX. A cue that finds no free voice is dropped. */
void mixer_start(struct mixer *mixer, unsigned cues, int volume);

bool mixer_is_silent(const struct mixer *mixer);

/* Writes frames * MIXER_CHANNELS interleaved samples. */
void mixer_render(struct mixer *mixer, int16_t *out, int frames);

#endif
