#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/sound/mixer.h"

#define FRAMES (MIXER_RATE * 3 / 2)
#define ALL_CUES (CUE_BIT(CUE_COUNT) - 1)

static struct mixer mixer;
static int16_t samples[FRAMES][MIXER_CHANNELS];

static void render(int from, int to)
{
	mixer_render(&mixer, samples[from], to - from);
}

static void play(unsigned cues, int volume)
{
	mixer_start(&mixer, cues, volume);
	render(0, FRAMES);
}

static int peak(void)
{
	int highest = 0;
	for (int i = 0; i < FRAMES; i++)
		highest = max_int(highest, abs(samples[i][0]));
	return highest;
}

/* A click is a corner in the wave, which shows in its second difference. */
static int sharpest_corner(void)
{
	int sharpest = abs(samples[0][0]);
	for (int i = 2; i < FRAMES; i++)
		sharpest = max_int(sharpest,
				   abs(samples[i][0] - 2 * samples[i - 1][0] + samples[i - 2][0]));
	return sharpest;
}

Test(mixer, every_cue_is_audible_short_and_free_of_clicks)
{
	for (int cue = 0; cue < CUE_COUNT; cue++) {
		play(CUE_BIT(cue), VOLUME_MAX);
		cr_assert_gt(peak(), 5000, "cue %d", cue);
		cr_assert_lt(sharpest_corner(), peak() / 10, "cue %d", cue);
		cr_assert(mixer_is_silent(&mixer), "cue %d", cue);
	}
}

Test(mixer, cue_that_starts_again_does_not_cut_itself_off)
{
	for (int i = 0; i < 20; i++) {
		mixer_start(&mixer, CUE_BIT(CUE_COUNT_DOWN), VOLUME_MAX);
		render(i * 1013, (i + 1) * 1013);
	}
	render(20 * 1013, FRAMES);
	cr_assert_lt(sharpest_corner(), peak() / 10);
}

Test(mixer, each_step_of_volume_is_louder_and_zero_is_silent)
{
	play(ALL_CUES, 0);
	cr_assert_eq(peak(), 0);
	for (int volume = 1; volume <= VOLUME_MAX; volume++) {
		int quieter = peak();
		play(CUE_BIT(CUE_EAT), volume);
		cr_assert_gt(peak(), quieter);
	}
}

Test(mixer, more_cues_than_voices_do_not_overflow)
{
	for (int i = 0; i < 2 * MIXER_VOICES; i++)
		mixer_start(&mixer, CUE_BIT(CUE_TEST_TONE), VOLUME_MAX);
	render(0, FRAMES);
	cr_assert_gt(peak(), 32000);
	cr_assert_lt(sharpest_corner(), peak() / 10);
}

Test(mixer, test_tone_is_440_hertz_in_both_channels)
{
	play(CUE_BIT(CUE_TEST_TONE), 6);
	int rises[MIXER_CHANNELS] = {0};
	for (int i = 1; i < FRAMES; i++)
		for (int channel = 0; channel < MIXER_CHANNELS; channel++)
			rises[channel] += samples[i - 1][channel] < 0 && samples[i][channel] >= 0;
	cr_assert_leq(abs(rises[0] - 440), 1, "%d", rises[0]);
	cr_assert_eq(rises[1], rises[0]);
}

Test(mixer, size_of_the_pieces_does_not_change_the_sound)
{
	static int16_t whole[FRAMES][MIXER_CHANNELS];
	play(ALL_CUES, 6);
	memcpy(whole, samples, sizeof(whole));
	mixer_start(&mixer, ALL_CUES, 6);
	for (int at = 0; at < FRAMES; at += 317)
		render(at, min_int(at + 317, FRAMES));
	cr_assert_arr_eq(samples, whole, sizeof(whole));
}

/* Of the loudest 50 ms, behind a second-order Butterworth high-pass at 500 Hz. */
static double decibels_in_small_speaker(void)
{
	enum {
		WINDOW = MIXER_RATE / 20
	};
	static double squares[FRAMES];
	double k = tan(M_PI * 500 / MIXER_RATE);
	double scale = 1 / (1 + M_SQRT2 * k + k * k);
	double last = 0;
	double before = 0;
	double sum = 0;
	double loudest = 0;
	for (int i = 2; i < FRAMES; i++) {
		double out = scale * (samples[i][0] - 2 * samples[i - 1][0] + samples[i - 2][0] -
				      2 * (k * k - 1) * last - (1 - M_SQRT2 * k + k * k) * before);
		before = last;
		last = out;
		squares[i] = out * out;
		sum += squares[i] - (i >= WINDOW ? squares[i - WINDOW] : 0);
		loudest = fmax(loudest, sum);
	}
	return 10 * log10(loudest);
}

Test(mixer, all_cues_are_within_3_decibels_in_a_small_speaker)
{
	double levels[CUE_COUNT];
	for (int cue = 0; cue < CUE_COUNT; cue++) {
		play(CUE_BIT(cue), 6);
		levels[cue] = decibels_in_small_speaker();
		for (int other = 0; other < cue; other++)
			cr_expect_leq(fabs(levels[cue] - levels[other]), 3,
				      "cue %d is %.1f dB over cue %d", cue,
				      levels[cue] - levels[other], other);
	}
}

/* Cycles in the first tenth of a second. */
static int pitch_of(int cue)
{
	int rises = 0;
	play(CUE_BIT(cue), 6);
	for (int i = 1; i < MIXER_RATE / 10; i++)
		rises += samples[i - 1][0] < 0 && samples[i][0] >= 0;
	return rises;
}

Test(mixer, go_is_higher_than_the_count_and_each_apple_than_the_last)
{
	cr_expect_gt(pitch_of(CUE_GO), pitch_of(CUE_COUNT_DOWN));
	for (int apple = 1; apple < EAT_PITCHES; apple++)
		cr_expect_gt(pitch_of(CUE_EAT + apple), pitch_of(CUE_EAT + apple - 1));
}
