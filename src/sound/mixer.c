#include "kmsnake/sound/mixer.h"

#include <math.h>
#include <string.h>

#include "kmsnake/base/numbers.h"

#define FRAMES_PER_MS (MIXER_RATE / 1000)
#define FADE_MS 4
#define NOTES_MAX 7
#define VOICE_PEAK 0.5F
#define OVERTONE 0.2F /* so that a small loudspeaker carries the low notes */

struct note {
	int ms;         /* 0 ends the tune */
	float from, to; /* hertz */
	float level;
	bool sustained; /* otherwise it dies away, as if plucked */
};

/* All in C major, so that cues that fall together agree. The levels make them equally loud through
 * a small loudspeaker, which gives little below 500 Hz. */
static const struct note tunes[CUE_COUNT][NOTES_MAX] = {
	[CUE_SELECT] = {{70, 784, 784, 0.85F, false}},
	[CUE_COUNT_DOWN] = {{140, 523, 523, 0.95F, false}},
	[CUE_GO] = {{320, 1047, 1047, 0.7F, false}},
	[CUE_EAT] = {{40, 523, 659, 0.7F, true}, {90, 784, 784, 0.75F, false}},
	[CUE_EAT + 1] = {{40, 587, 784, 0.65F, true}, {90, 880, 880, 0.75F, false}},
	[CUE_EAT + 2] = {{40, 659, 880, 0.65F, true}, {90, 1047, 1047, 0.75F, false}},
	[CUE_EAT + 3] = {{40, 784, 1047, 0.6F, true}, {90, 1175, 1175, 0.7F, false}},
	[CUE_EAT + 4] = {{40, 880, 1175, 0.6F, true}, {90, 1319, 1319, 0.7F, false}},
	[CUE_SPEED_UP] = {{70, 659, 659, 0.7F, false},
			  {70, 784, 784, 0.7F, false},
			  {70, 1047, 1047, 0.75F, false},
			  {160, 1319, 1319, 0.75F, false}},
	[CUE_NEW_BEST] = {{80, 784, 784, 0.7F, false},
			  {80, 1047, 1047, 0.75F, false},
			  {80, 1319, 1319, 0.75F, false},
			  {80, 1047, 1047, 0.7F, false},
			  {340, 1568, 1568, 0.7F, false}},
	[CUE_DIE] = {{130, 784, 740, 0.8F, false},
		     {130, 659, 622, 0.85F, false},
		     {380, 587, 294, 0.9F, false}},
	[CUE_WIN] = {{120, 523, 523, 0.9F, false},
		     {120, 659, 659, 0.8F, false},
		     {120, 784, 784, 0.75F, false},
		     {240, 1047, 1047, 0.7F, false},
		     {120, 784, 784, 0.75F, false},
		     {600, 1047, 1047, 0.65F, false}},
	[CUE_ROUND_WON] = {{110, 659, 659, 0.8F, false},
			   {110, 784, 784, 0.75F, false},
			   {360, 1047, 1047, 0.7F, false}},
	[CUE_BELL] = {{160, 1319, 1319, 0.7F, false}, {520, 1319, 1319, 0.65F, false}},
	[CUE_COIN] = {{70, 1175, 1175, 0.6F, true}, {320, 1568, 1568, 0.65F, false}},
	[CUE_TEST_TONE] = {{1000, 440, 440, 0.9F, true}},
};

void mixer_start(struct mixer *mixer, unsigned cues, int volume)
{
	/* Squared, so that the steps sound about even. */
	float share = (float)clamp_int(volume, 0, VOLUME_MAX) / VOLUME_MAX;
	struct voice *voice = mixer->voices;
	const struct voice *end = voice + MIXER_VOICES;
	for (int cue = 0; cue < CUE_COUNT && volume > 0; cue++) {
		while (voice < end && voice->note)
			voice++;
		if (voice < end && cues & CUE_BIT(cue))
			*voice = (struct voice){.note = tunes[cue],
						.gain = VOICE_PEAK * share * share};
	}
}

bool mixer_is_silent(const struct mixer *mixer)
{
	for (int i = 0; i < MIXER_VOICES; i++)
		if (mixer->voices[i].note)
			return false;
	return true;
}

/* Two parabolas: a sine wave with a trace of odd harmonics. `phase` is in turns. */
static float wave(float phase)
{
	float x = 2 * (phase - (float)(int)phase) - 1;
	return 4 * x * (1 - fabsf(x));
}

static float next_sample(struct voice *voice)
{
	const struct note *note = voice->note;
	int length = note->ms * FRAMES_PER_MS;
	float progress = (float)voice->frame / (float)length;
	int from_edge = min_int(voice->frame, length - 1 - voice->frame);
	int fade = FADE_MS * FRAMES_PER_MS;
	float envelope = (float)min_int(from_edge, fade) / (float)fade;
	if (!note->sustained)
		envelope *= 1 - progress;
	float tone = (1 - OVERTONE) * wave(voice->phase) + OVERTONE * wave(2 * voice->phase);

	voice->phase += (note->from + (note->to - note->from) * progress) / MIXER_RATE;
	if (voice->phase >= 1)
		voice->phase -= 1;
	if (++voice->frame == length) {
		voice->frame = 0;
		voice->note = note[1].ms ? note + 1 : NULL;
	}
	return tone * envelope * note->level * voice->gain;
}

/* Bends loud sums smoothly into full scale, which the curve reaches, level, at 1.5. */
static int16_t limit(float sum)
{
	float x = fabsf(sum) < 1.5F ? sum : 1.5F * sum / fabsf(sum);
	return (int16_t)((x - x * x * x * 4 / 27) * (INT16_MAX - 1));
}

void mixer_render(struct mixer *mixer, int16_t *out, int frames)
{
	memset(out, 0, (size_t)frames * MIXER_CHANNELS * sizeof(*out));
	for (int frame = 0; frame < frames && !mixer_is_silent(mixer); frame++) {
		float sum = 0;
		for (int i = 0; i < MIXER_VOICES; i++)
			if (mixer->voices[i].note)
				sum += next_sample(&mixer->voices[i]);
		for (int channel = 0; channel < MIXER_CHANNELS; channel++)
			*out++ = limit(sum);
	}
}
